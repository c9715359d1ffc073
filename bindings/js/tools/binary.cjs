// Where `require` cannot load the ES module that holds the engine, this reads it, to save a second copy.
const text = require("node:fs").readFileSync(`${__dirname}/../binary.js`, "utf8");
module.exports = JSON.parse(text.slice(text.indexOf("{")));
