import type { Services } from '../state/app/services';
import { followWatchers } from './room/presence';
import type { TaskContext } from './tasks';
import type { Speaker } from './voice/speaker';

export function createServices(
  context: TaskContext & { speaker: Speaker; isSaving: boolean },
): Services {
  const { keeper, memory, speaker, isSaving } = context;
  return {
    // The readers of users' files are not needed for the first frame.
    perform: async (task, onProgress) =>
      (await import('./tasks')).performTask(task, context, onProgress),
    save(id, game, onNews) {
      if (isSaving) keeper.save(id, game, onNews);
    },
    remember: (before, after) => ({
      remembered: memory.remember(before, after),
      notes: memory.takeNotes(),
    }),
    followWatchers,
    speak: async (speech, onSilence) =>
      speech ? speaker.speak(speech, onSilence) : speaker.stop(),
    workOutOdds: async (question, signal) => (await import('./odds')).workOutOdds(question, signal),
  };
}
