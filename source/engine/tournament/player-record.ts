/** What a round knows about one player. */
export class PlayerRecord {
  name: string;
  /** The player's entry index. Names are only labels. */
  readonly entrant: number;
  played = false;
  won = false;

  constructor(name: string, entrant: number) {
    this.name = name;
    this.entrant = entrant;
  }
}
