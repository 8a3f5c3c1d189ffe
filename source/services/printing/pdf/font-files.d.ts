declare module '*.ttf' {
  /** The path at which the build puts the font, relative to the code. */
  const path: string;
  export default path;
}
