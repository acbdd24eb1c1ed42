// Packages that ship no types.
declare module "pngjs";
declare module "subset-font";
