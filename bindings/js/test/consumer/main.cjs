const entries = [require("sudokiln"), require("sudokiln/worker"), require("sudokiln/grid")];

import("./use.js").then(async ({ use }) => console.log(JSON.stringify(await use(...entries))));
