/** What a round knows about one player. */
export class PlayerRecord {
  name: string;
  /** The player's index in the list of entrants, which identifies them, since a name can change. */
  readonly entrant: number;
  played = false;
  won = false;

  constructor(name: string, entrant: number) {
    this.name = name;
    this.entrant = entrant;
  }
}
