// The text of typelens.js, for the bundle in parts. It is put together round the core and the library, which are parts
// already, so that a reader does not download them twice.
import { lazyPart } from "../parts/part.ts";
import type * as whole from "./one-file-script.ts";

const script = lazyPart(async () => {
  const [outline, core, library] = await Promise.all([
    import("virtual:one-file-outline"),
    import("virtual:core"),
    import("virtual:library"),
  ]);
  return outline.default.replace("@CORE@", core.default).replace("@LIBRARY@", library.default);
});

export const oneFileScript: typeof whole.oneFileScript = script.load;
