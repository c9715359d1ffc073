import * as direct from "sudokiln";
import * as grid from "sudokiln/grid";
import * as worker from "sudokiln/worker";
import { use } from "./use.js";

use(direct, worker, grid).then((outcome) => console.log(JSON.stringify(outcome)));
