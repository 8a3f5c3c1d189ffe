declare module '*.ttf' {
  /** Where the build puts the font, relative to the code. */
  const path: string;
  export default path;
}
