// What scripts/site/assemble.js supplies when it bundles the page.
declare module "lifeboat:runtime" {
  export default function startRuntime(options: object): Promise<unknown>;
}
declare const createLifeboat: typeof import("./engine.js").createLifeboat;
declare const CORE_FILE: string;
declare const EXTRAS_FILE: string;
declare const PACKED_FILE: string;
interface Window {
  lifeboatPackedEngine?: string[]; // The core and the extras.
}
