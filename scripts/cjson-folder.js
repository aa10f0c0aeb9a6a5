// For CMakeLists.txt: prints the folder of the distribution's cJSON, fetching it on first use. Without apt it prints nothing.
import { cjsonFromApt } from "./lib/cjson.js";
import { main } from "./lib/process.js";
import { hasApt } from "./lib/tools.js";

await main(() => {
  if (hasApt()) console.log(cjsonFromApt());
});
