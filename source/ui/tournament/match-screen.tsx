import { type ReactNode, useMemo } from 'react';
import type { GamePlace } from '../../state/formats/game-view';
import { isUsualKnockout } from '../../state/tournament/other-formats';
import { isDecided } from '../../state/tournament/replay';
import { afterword, scoutingReport } from '../../state/tournament/scouting';
import {
  COUNTDOWN_MS,
  countScene,
  personsScene,
  RULE,
  throwSentences,
} from '../../state/tournament/story';
import { matchAt, peopleIn, playView } from '../../state/tournament/view';
import { GamePage, useGameCaption } from '../components/page';
import { type Area, useArea } from '../display';
import { type ScreenProps, useRecord, useStore } from '../store';
import { BracketPane } from './bracket-pane';
import { Stage } from './stage';
import { Story } from './story';

/** The most rows that the stage takes when the story goes under it. */
const TALLEST_STAGE = 24;
const USUAL_STAGE = 16;
/** From this size the bracket stays in view, above the game. */
const WITH_BRACKET: Area = { width: 130, height: 36 };

export function MatchScreen({ screen }: ScreenProps<'match'>): ReactNode {
  return <PersonsGame place={screen} isHeldBack={screen.firstThrow !== undefined} />;
}

type Props = { place: GamePlace; isHeldBack: boolean };

/** A game that a person throws in. `isHeldBack` is whether the first of two people has thrown. */
export function PersonsGame({ place, isHeldBack }: Props): ReactNode {
  const { animation } = useStore().state;
  const played = useRecord('tournament');
  const count = animation?.name === 'countdown' ? COUNTDOWN_MS.length - animation.frame : undefined;
  // The throw is already on the record during the countdown, which must not give it away.
  const record = useMemo(
    () => (count ? { ...played, cursor: played.cursor - 1 } : played),
    [played, count],
  );
  const view = playView(record);
  const match = matchAt(view, place);
  const turn =
    peopleIn(view, match).length === 2 && !isDecided(match) ? (isHeldBack ? 1 : 0) : undefined;
  const notes = isDecided(match) ? afterword(record) : scoutingReport(record, match);
  const sentences = [...throwSentences(match), ...notes.map((text) => ({ text }))];

  const { bestOf } = record.setup;
  const { heading } = view.rounds.find(({ id }) => id === match.round)!;
  const status = bestOf > 1 ? `${heading} · best of ${bestOf} · ${match.score.join('–')}` : heading;
  const { bracket, stage, story } = layOut(useArea(), !view.isDuel && isUsualKnockout(record));
  const caption = useGameCaption();
  return (
    <GamePage status={view.isDuel ? view.progress : status}>
      {bracket && (
        <BracketPane view={view} chosen={isDecided(match) ? undefined : match} size={bracket} />
      )}
      <Stage
        match={match}
        scene={count ? countScene(count) : personsScene(view, match, turn)}
        size={stage}
        humans={view.humans}
        caption={count ? '' : caption}
      />
      {story.height > 0 && (
        <Story
          sentences={sentences.length > 0 ? sentences : [{ text: RULE, style: 'muted' }]}
          size={story}
          title={story.height > 3 ? 'Throws' : undefined}
        />
      )}
    </GamePage>
  );
}

function layOut(
  { width, height }: Area,
  hasBracket: boolean,
): { bracket?: Area; stage: Area; story: Area } {
  if (hasBracket && width >= WITH_BRACKET.width && height >= WITH_BRACKET.height) {
    const stage = { width: Math.floor(width / 2), height: USUAL_STAGE + 1 };
    return {
      bracket: { width, height: height - stage.height },
      stage,
      story: { ...stage, width: width - stage.width },
    };
  }
  const stage = {
    width,
    height: height >= TALLEST_STAGE + 8 ? TALLEST_STAGE : Math.min(USUAL_STAGE, height - 1),
  };
  return { stage, story: { width, height: height - stage.height } };
}
