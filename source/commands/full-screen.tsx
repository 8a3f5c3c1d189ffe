import { randomUUID } from 'node:crypto';
import { compact } from 'es-toolkit';
import type { ReactElement } from 'react';
import { createServices } from '../services/create';
import { Speaker } from '../services/voice/speaker';
import { initialState, notify, type AppState } from '../state/core/app-state';
import { currentRecord } from '../state/core/session';
import type { SaveSummary } from '../state/core/tasks';
import { runFullScreen } from '../terminal/full-screen';
import { passesOnClicks } from '../terminal/quirks';
import { exitCodeAfter, type StopSignal } from '../terminal/signals';
import { Failure } from '../text/input-error';
import type { Window } from '../text/look';
import { App } from '../ui/app/app';
import { chosenSeed, lookOf, type PlayFlags } from './flags';
import { commandToType, print, remarks } from './output';
import { howToGoOn, openStorage, type Storage } from './storage';

/** Opens the app on the menu, or wherever `open` takes it from there. Returns the exit code. */
export async function openFullScreen(
  flags: PlayFlags,
  open = (menu: AppState): AppState => menu,
  storage: Storage = openStorage(flags),
): Promise<number> {
  const { keeper, remembered } = storage;
  const launch = {
    entropy: randomUUID(),
    chosenSeed: chosenSeed(flags),
    unfinished: undefined,
    ...remembered(),
    command: commandToType(),
    hasMouse: passesOnClicks(process),
    isHighContrast: flags.highContrast ?? false,
  };
  const quiet = open(initialState(launch));
  const opened =
    remarks.length > 0 ? notify(quiet, compact([...remarks, quiet.notice?.text]).join(' ')) : quiet;
  const initial = opened.session
    ? opened
    : { ...opened, unfinished: await findUnfinished(storage) };

  const speaker = new Speaker();
  const services = createServices({
    ...storage,
    speaker,
    font: flags.font,
    isSaving: !flags.noSave,
  });
  const look = lookOf(flags);
  let latest = initial;
  const onState = (state: AppState): void => void (latest = state);
  const view = (window: Window): ReactElement => (
    <App {...window} initial={initial} services={services} look={look} onState={onState} />
  );

  void keepHeapSmall();
  let signal: StopSignal | undefined;
  try {
    signal = await runFullScreen(view, look);
    // Plain mode's lines are not needed for the first frame.
    const { resultSoFar } = await import('../plain/games');
    if (latest.session) print(flags, resultSoFar(currentRecord(latest.session)));
  } finally {
    speaker.stop();
    await keeper.close();
  }
  if (latest.session) {
    print(flags, howToGoOn(storage, latest.session.id, currentRecord(latest.session)));
  }
  return signal ? exitCodeAfter(signal) : 0;
}

/** A folder that cannot be read must not keep the menu shut. The list of saved games gives the reason. */
async function findUnfinished({ folder }: Storage): Promise<SaveSummary | undefined> {
  try {
    return await folder.unfinished();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/**
 * Keeps V8's heap small. Each move makes the record before it garbage, which would pile up to four
 * times the live heap.
 */
async function keepHeapSmall(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=30');
}
