declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's mate in the heaviest matching, or -1 for one that has none. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    isAsLargeAsPossible: boolean,
  ): number[];
}
