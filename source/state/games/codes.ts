import { randomCode } from '../../engine/codes';
import { Random } from '../../engine/random';

export function gameCodeFrom(...entropy: (string | number)[]): string {
  return randomCode(new Random(...entropy, 'game code'), 12);
}

export function saveIdFrom(kind: string, ...entropy: (string | number)[]): string {
  return `${kind}-${randomCode(new Random(...entropy, 'save'), 8)
    .replace('-', '')
    .toLowerCase()}`;
}
