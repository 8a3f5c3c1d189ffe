import { parse } from 'node:path';
import { compact } from 'es-toolkit';
import { variantOf } from '../engine/bingo/variants/variant-of';
import { describeJob } from '../state/cards/job';
import { agreeingWith } from '../state/cards/printed';
import { printedPack } from '../state/core/remembered';
import type { Action } from '../state/core/screens';
import type { ListSource, Task, WritingTask } from '../state/core/tasks';
import {
  isSeries,
  markdownOf,
  ownTitleOf,
  resultsGrid,
  type Results,
} from '../state/games/results';
import { checkEnoughWords, wordsInRows } from '../state/lists/list-rows';
import type { ListRequest } from '../state/lists/screens';
import { Failure, InputError, unlessRefused } from '../text/input-error';
import { readName, titledFile } from '../text/names';
import { encodingAfter } from './locale';
import { toCsv } from './printing/csv';
import { printCards, resultsPdfOf, writePdfs } from './printing/print';
import { readNicknames } from './readers/nicknames-file';
import { readPatternFile } from './readers/pattern-file';
import { readProgrammeFile, writeProgramme } from './readers/programme-file';
import { rosterRowsOfFile, rosterRowsOfText } from './readers/roster/roster';
import { wordRowsOfFile, wordRowsOfText } from './readers/word-list/word-list';
import type { Memory } from './storage/memory';
import { completePath, ordinaryFile, typedPath } from './storage/paths';
import type { SaveFolder } from './storage/saves/folder';
import type { SaveKeeper } from './storage/saves/keeper';
import { loadSave } from './storage/saves/read-save';
import { readSeries } from './storage/saves/series';
import { FileExists, freeName, writeNewFile } from './storage/write-file';

export type TaskContext = {
  folder: SaveFolder;
  keeper: SaveKeeper;
  memory: Memory;
  font: string | undefined;
};

/** Does what a screen has asked for. Whatever the user can put right comes back as an action too. */
export async function performTask(
  task: Task,
  context: TaskContext,
  onProgress: (share: number) => void,
): Promise<Action> {
  try {
    return { type: 'task-done', result: await perform(task, context, onProgress) };
  } catch (error) {
    if (error instanceof FileExists && 'overwrite' in task) {
      const { path } = error;
      return {
        type: 'task-done',
        result: { type: 'ask-to-replace', task, path, freePath: freeName(pathOf(task)) },
      };
    }
    if (error instanceof InputError || error instanceof Failure) {
      return { type: 'task-failed', message: error.message };
    }
    throw error;
  }
}

function pathOf(task: WritingTask): string {
  const path = typedPath(task.path);
  return 'ending' in task ? path.replace(/(?<!\.pdf|\.html?)$/i, `.${task.ending}`) : path;
}

function nameFor(results: Results, usual: string): string {
  return freeName(
    titledFile(ownTitleOf(results), isSeries(results) ? usual.replace('results', 'season') : usual),
  );
}

const written = (...lines: string[]): Action => ({
  type: 'show-message',
  title: 'Written',
  lines,
});

async function perform(
  task: Task,
  { folder, keeper, memory, font }: TaskContext,
  onProgress: (share: number) => void,
): Promise<Action> {
  switch (task.type) {
    case 'list-saves':
      return { screen: 'saves', type: 'show-saves', saves: await folder.list() };
    case 'find-unfinished':
      return { type: 'offer-to-continue', save: await folder.unfinished() };
    case 'list-earlier':
      return { type: 'know-earlier', saves: await folder.list() };
    case 'read-settings':
      return { type: 'set-up-again', game: loadSave(folder.fileOf(task.id)) };
    case 'start-from':
      return {
        screen: 'form',
        type: 'start-from',
        game: loadSave(folder.fileOf(task.id)),
        pack: task.pack,
      };
    case 'read-series':
      return {
        screen: 'series',
        type: 'show-series',
        series: await readSeries(folder, task.title),
      };
    case 'open-save':
      return { type: 'open-save', save: await keeper.open(task.id) };
    case 'delete-save':
      await keeper.delete(task.id);
      return { screen: 'saves', type: 'forget-deleted', id: task.id };
    case 'complete-path':
      return { type: 'complete-text', ...completePath(task.path) };
    case 'read-list':
      return readList(task.request, task.source);
    case 'read-pattern':
      return {
        screen: 'patterns',
        type: 'use-pattern',
        pattern: readPatternFile(ordinaryFile(task.path), variantOf(task.spec)),
      };
    case 'read-programme': {
      const source = { variant: variantOf(task.spec), own: task.own };
      const { content, notes } = readProgrammeFile(ordinaryFile(task.path), source);
      return { screen: 'programme', type: 'take-programme', programme: content, notes };
    }
    case 'read-nicknames': {
      const { content, notes } = readNicknames(ordinaryFile(task.path), variantOf(task.spec));
      return { screen: 'form', type: 'use-nicknames', nicknames: content, notes };
    }
    case 'write-programme': {
      const text = writeProgramme(task.programme, variantOf(task.spec));
      return written(writeNewFile(pathOf(task), task.overwrite, text));
    }
    case 'write-standings':
      return written(
        writeNewFile(nameFor(task.results, 'results.csv'), false, toCsv(resultsGrid(task.results))),
      );
    case 'write-markdown':
      return written(
        writeNewFile(nameFor(task.results, 'results.md'), false, markdownOf(task.results)),
      );
    case 'print-results': {
      const { name, draw } = resultsPdfOf(task.results);
      const { paths, note } = await writePdfs(
        { [nameFor(task.results, `${name}.pdf`)]: () => draw(font) },
        false,
      );
      return written(...compact([...paths, note]));
    }
    case 'print-cards': {
      // Another window may have printed more of the pack since the form was opened.
      const job = agreeingWith(printedPack(memory.remembered(), task.job.pack), {
        ...task.job,
        font: task.job.font && ordinaryFile(task.job.font),
      });
      const { paths, note } = await printCards(job, pathOf(task), task.overwrite, onProgress);
      const packs = memory.rememberPack(job, task.follows);
      return {
        screen: 'form',
        type: 'show-printed',
        lines: compact([`${describeJob(job)}.`, ...paths, note, ...memory.takeNotes()]),
        packs,
      };
    }
  }
}

/** A list from a file is called by the file's name. */
async function readList(request: ListRequest, source: ListSource): Promise<Action> {
  const isNames = request.kind === 'nameLists';
  if ('text' in source) {
    const listRows = (isNames ? rosterRowsOfText : wordRowsOfText)(source.text);
    // Refused here, a few typed words stay in their field, to be added to.
    if (!isNames && !source.text.includes('\n') && listRows.columns.length > 0) {
      checkEnoughWords(wordsInRows(listRows).items);
    }
    return { type: 'preview-list', request, listRows };
  }
  const path = ordinaryFile(source.path);
  const encoding = source.after && encodingAfter(source.after);
  const listRows = await (isNames ? rosterRowsOfFile : wordRowsOfFile)(path, { encoding });
  const title = unlessRefused(() => readName(parse(path).name)) ?? '';
  return { type: 'preview-list', request: { ...request, title }, listRows };
}
