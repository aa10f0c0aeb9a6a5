// Orders the bundle, and does nothing else. gzip looks back only 32 kB and fits its codes to each stretch of a file,
// so text of one kind costs less side by side than scattered through the code.
import "virtual:wasm";
import "./element/element.css";
import "./styles/index.css";
import "virtual:c-sources";
import "./lessons/course.ts";
import "./wording/words.ts";
import "@preact/signals";
import "d3-zoom";
import "virtual:worker";
import "./picture/picture.ts";
