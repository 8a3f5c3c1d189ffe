import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { ScreenOf } from '../../state/core/screens';
import type { PublicTournament } from '../../state/formats/record';
import { isUsualKnockout } from '../../state/tournament/other-formats';
import type { Match } from '../../state/tournament/replay';
import { afterword } from '../../state/tournament/scouting';
import { BEFORE_A_GAME } from '../../state/tournament/screens';
import {
  beatsOf,
  countScene,
  matchAfter,
  type Scene,
  sceneOf,
  storyOf,
  throwSentences,
} from '../../state/tournament/story';
import { playView } from '../../state/tournament/view';
import { GamePage, useGameCaption } from '../components/page';
import { useArea } from '../display';
import { type ScreenProps, useRecord, useStore } from '../store';
import { BracketPane } from './bracket-pane';
import { tournamentLayout } from './layout';
import { PersonsGame } from './match-screen';
import { FinalPanes, FormatPane } from './other-formats';
import { SMALLEST_STAGE, Stage } from './stage';
import { Story } from './story';
import { RoundWinners, UnplayedSeeds } from './unplayed-seeds';

/** The game's main screen: the unplayed seeds beside the bracket, over the story of the last throws. */
export function TournamentScreen({ screen }: ScreenProps<'tournament'>): ReactNode {
  const { animation } = useStore().state;
  const record = useRecord('tournament');
  const before = useMemo(() => ({ ...record, cursor: record.cursor - 1 }), [record]);
  const caption = useGameCaption();
  const view = playView(record);
  if (view.isDuel) return <PersonsGame place={{ round: 1, seed: 0 }} isHeldBack={false} />;

  if (animation?.name === 'staging') {
    // The game is already on the record, so the panes show the record from before it.
    const { revealed, count } = beatsOf(view.lastGame!)[animation.frame]!;
    const match = matchAfter(view.lastGame!, revealed);
    const index = playView(before).unplayed.findIndex(
      ({ player }) => player.entrant === match.players[0].entrant,
    );
    const staged = { match, scene: count ? countScene(count) : sceneOf(match) };
    return (
      <GamePage status={playView(before).progress}>
        <TournamentPanes
          record={before}
          afterword={[]}
          screen={{ ...BEFORE_A_GAME, index }}
          caption={caption}
          staged={staged}
        />
        {/* The list as it really stands is hidden, so that the key which ends the staging can act on it. */}
        <Box display="none">
          {view.currentRound && (
            <UnplayedSeeds view={view} index={screen.index} typed="" size={SMALLEST_STAGE} />
          )}
        </Box>
      </GamePage>
    );
  }
  return (
    <GamePage
      status={screen.showsWinners ? `${view.rounds.at(-2)!.heading} · winners` : view.progress}
    >
      <TournamentPanes
        record={record}
        afterword={afterword(record)}
        screen={screen}
        caption={caption}
        takesKeys
      />
    </GamePage>
  );
}

type Props = {
  record: PublicTournament;
  afterword: readonly string[];
  screen?: Omit<ScreenOf<'tournament'>, 'name'>;
  caption?: string;
  /** The game that is being shown throw by throw. */
  staged?: { match: Match; scene: Scene };
  /** Whether the list answers keys. On the room's screen it is only for reading. */
  takesKeys?: boolean;
};

export function TournamentPanes({
  record,
  afterword,
  screen = BEFORE_A_GAME,
  caption,
  staged,
  takesKeys,
}: Props): ReactNode {
  const view = playView(record);
  const layout = tournamentLayout(useArea(), record);
  const { list, panel, stage, story } = layout;
  const { index, scroll, showsWinners } = screen;
  const chosen = showsWinners ? undefined : view.unplayed[index]?.match;
  const earlier = stage || !staged ? storyOf(record, afterword, stage ? story.height : 1) : [];
  const sentences = staged ? [...earlier, ...throwSentences(staged.match)] : earlier;
  const onStage = view.lastGame ?? chosen!;

  const side = !view.currentRound ? (
    <FinalPanes record={record} scroll={scroll} layout={layout} />
  ) : showsWinners ? (
    <RoundWinners view={view} scroll={scroll} size={list} />
  ) : (
    <UnplayedSeeds
      view={view}
      index={index}
      typed={takesKeys ? screen.typed : undefined}
      size={list}
    />
  );
  const bracket =
    isUsualKnockout(record) && view.currentRound ? (
      <BracketPane view={view} chosen={chosen} size={panel} caption={caption} />
    ) : (
      <FormatPane
        record={record}
        index={index}
        size={panel}
        caption={caption}
        scroll={view.currentRound ? undefined : scroll}
      />
    );
  // Without a place of its own, the stage takes the bracket's, and in a narrow window the list's too.
  const borrowed =
    staged &&
    !stage &&
    (panel.width >= SMALLEST_STAGE.width ? panel : { ...panel, width: story.width });
  return (
    <>
      {borrowed && borrowed !== panel ? null : side}
      {borrowed ? <Stage {...staged} size={borrowed} /> : bracket}
      {stage && <Stage {...(staged ?? { match: onStage, scene: sceneOf(onStage) })} size={stage} />}
      <Story sentences={sentences} size={story} title={stage && 'Throws'} />
    </>
  );
}
