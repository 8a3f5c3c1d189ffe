/** What a round stores about one player. */
export class PlayerRecord {
  name: string;
  /** Whether the player has played in this round. */
  played = false;
  /** Whether the player has won a game in this round. */
  won = false;

  constructor(name: string) {
    this.name = name;
  }
}
