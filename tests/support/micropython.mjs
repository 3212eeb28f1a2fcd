// Answers bridge requests on the page's MicroPython. Reads {source, requests}; prints the replies.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "../../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { source, requests } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython({ pystack: 8192, heapsize: 4 << 20 });
for (const [file, text] of Object.entries(source)) {
  python.FS.mkdirTree(`/lib/${file}`.replace(/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${file}`, text);
}
const { call } = python.pyimport("pennyfalls.rules.bridge");
console.log(`[${requests.map((request) => call(request)).join(",")}]`);
