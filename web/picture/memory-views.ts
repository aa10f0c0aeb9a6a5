// The views of C structs, which are a part of their own. A scene asks for one only once they have arrived.
import { lazyPart } from "../parts/part.ts";

export const memoryViews = lazyPart(async () => (await import("./memory/views.ts")).VIEWS);
