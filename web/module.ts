// The entry of typelens.module.js, which loads in parts.
import { start } from "./start.ts";

start(import.meta.url);
