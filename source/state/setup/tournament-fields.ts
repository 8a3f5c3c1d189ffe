import type { FormatOption } from '../../engine/tournament/format';
import { formatNameOf, formatOf, FORMATS } from '../../engine/tournament/formats';
import { USUAL_POINTS } from '../../engine/tournament/formats/tally';
import { FORMAT_NAMES, type FormatName, TIE_BREAK_NAMES } from '../../engine/tournament/moves';
import { defaultBracket } from '../tournament/setup';
import { type Field, yesOrNo } from './form';
import type { Values } from './screens';

/** Games long enough to learn an opponent's habit, or for it to learn yours. */
export const LONG_GAMES: Partial<Record<string, string>> = { habits: '7', adaptive: '21' };

export const MODE: Field = {
  id: 'mode',
  kind: 'choice',
  label: 'Who plays',
  hint: 'Watch the computer, play for the title yourself, or referee any two-sided game in the room.',
  fallback: 'computer',
  options: [
    { value: 'computer', label: 'The computer' },
    { value: 'human', label: 'You and the computer' },
    { value: 'referee', label: 'People; you referee' },
  ],
};

export const OPPONENTS: Field = {
  id: 'opponents',
  kind: 'choice',
  label: 'Opponents',
  hint: `Habits can be learned and beaten. An adaptive opponent learns yours, given a long game such as best of ${LONG_GAMES.adaptive}.`,
  fallback: 'random',
  options: [
    { value: 'random', label: 'Throw at random' },
    { value: 'habits', label: 'Have habits' },
    { value: 'adaptive', label: 'Learn your habits' },
  ],
};

export const textRow = (
  id: string,
  label: string,
  fallback: string | number,
  hint: string,
  isExtra = false,
): Field => ({ id, kind: 'text', label, hint, fallback: String(fallback), isExtra });

export const formatIn = (text: string | undefined): FormatName | undefined =>
  FORMAT_NAMES.find((name) => name === text);

export function humanRows(names: readonly string[], { ownNames = '' }: Values): Field[] {
  const choice: Field = {
    id: 'human',
    kind: 'choice',
    label: 'You are',
    hint: 'You throw for this player with r, p or s.',
    fallback: names[0] ?? '',
    options: names.map((name) => ({ value: name, label: name })),
  };
  return [
    ...(ownNames.trim() === '' ? [choice] : []),
    textRow(
      'ownNames',
      ownNames.trim() === '' ? 'Or your name' : 'Your name',
      '',
      'Play under your own name. For several people at this keyboard, put commas between.',
    ),
    OPPONENTS,
  ];
}

export function roomRows(): Field[] {
  return [
    yesOrNo('scores', 'Scores', 'Record a score such as 21-17, or only who won.'),
    textRow(
      'tables',
      'Tables',
      '',
      'How many games fit in the room at once. It then says who plays where, and who is next.',
    ),
    textRow(
      'minutes',
      'Minutes a game',
      10,
      'Only for working out how long each format takes.',
      true,
    ),
  ];
}

export function formatRows(players: number, values: Values): Field[] {
  const choice = { format: formatIn(values.format) };
  const { summary, options, defaults } = formatOf(choice);
  const usual = defaults?.(Math.max(2, players));
  const rows: Record<FormatOption, Field> = {
    bracket: {
      id: 'bracket',
      kind: 'choice',
      label: 'Bracket',
      hint: 'Winners are seeded afresh after each round, or follow a tree that is known from the start.',
      fallback: defaultBracket(values.mode === 'referee'),
      options: [
        { value: 'reseed', label: 'Reseed each round' },
        { value: 'fixed', label: 'Fixed tree' },
      ],
      isExtra: true,
    },
    thirdPlace: yesOrNo(
      'thirdPlace',
      'Third place',
      'The losing semifinalists play before the final.',
      { isExtra: true },
    ),
    rounds: textRow('rounds', 'Rounds', usual?.rounds ?? '', 'At most half the field.'),
    groups: textRow(
      'groups',
      'Groups',
      usual?.groups ?? '',
      'Players are dealt into them in snake order.',
    ),
    advance: textRow(
      'advance',
      'Go through',
      usual?.advance ?? '',
      'How many from each group reach the knockout.',
    ),
    points: textRow('points', 'Points', USUAL_POINTS.join(), 'For a win, a draw and a loss.', true),
    tieBreaks: textRow(
      'tieBreaks',
      'Tie-breaks',
      usual?.tieBreaks?.join() ?? '',
      `In order, from ${TIE_BREAK_NAMES.join(', ')}.`,
      true,
    ),
  };
  return [
    {
      id: 'format',
      kind: 'choice',
      label: 'Format',
      hint: summary,
      fallback: formatNameOf({}),
      options: FORMAT_NAMES.map((value) => ({ value, label: FORMATS[value].title })),
    },
    ...options.map((option) => rows[option]),
  ];
}
