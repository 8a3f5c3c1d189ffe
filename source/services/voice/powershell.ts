import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { STUCK, Unheard, type Voice } from './voice';

// Each line of input is a call in JSON, so the words are never part of a script. A line cuts off
// the call before it, a call's id is written back once it is spoken, and the end of input ends it.
const SCRIPT = `
  $ErrorActionPreference = 'Stop';
  Add-Type -AssemblyName System.Speech;
  $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer;
  $voice.SetOutputToDefaultAudioDevice();
  $usual = $voice.Voice.Name;
  $installed = @($voice.GetInstalledVoices() | Where-Object { $_.Enabled } | ForEach-Object { $_.VoiceInfo });
  $reader = New-Object System.IO.StreamReader([Console]::OpenStandardInput());
  $next = $reader.ReadLineAsync();
  $speaking = $null;
  while ($true) {
    if ($next.Wait(50)) {
      if ($null -eq $next.Result) { exit 0 };
      $call = ConvertFrom-Json $next.Result;
      $next = $reader.ReadLineAsync();
      $voice.SpeakAsyncCancelAll();
      $speaking = $null;
      if ($call.words) {
        $name = $usual;
        foreach ($each in $installed) { if ($each.Culture.TwoLetterISOLanguageName -eq $call.language.Split('-')[0]) { $name = $each.Name } };
        foreach ($each in $installed) { if ($each.Culture.Name -eq $call.language) { $name = $each.Name } };
        if ($name -ne $voice.Voice.Name) { $voice.SelectVoice($name) };
        $voice.Rate = $call.rate;
        $speaking = $voice.SpeakAsync([string]$call.words)
      }
    };
    if ($speaking -and $speaking.IsCompleted) { $speaking = $null; [Console]::WriteLine($call.id) }
  }`.replace(/\s+/g, ' ');

type Shell = {
  child: ChildProcessByStdio<Writable, Readable, null>;
  replies: ReturnType<typeof createInterface>;
  ended: Promise<unknown>;
};

/** Windows' own speech. PowerShell is slow to start, so one is kept open for every call. */
export function powershell(): Voice {
  let kept: Shell | undefined;
  let calls = 0;
  return ({ words, language = '' }, isSlow, signal) =>
    new Promise((resolve, reject) => {
      const { child, replies, ended } = (kept ??= open());
      const id = String(++calls);
      const send = (call: object): boolean => child.stdin.write(`${JSON.stringify(call)}\n`);
      const finish = (): void => {
        replies.off('line', onReply);
        signal.removeEventListener('abort', cutOff);
        resolve();
      };
      const onReply = (line: string): void => (line.trim() === id ? finish() : undefined);
      const cutOff = (): void => {
        if (signal.reason === STUCK) {
          child.kill('SIGKILL');
          kept = undefined;
        } else send({ words: '' });
        finish();
      };
      replies.on('line', onReply);
      signal.addEventListener('abort', cutOff);
      ended.then(() => reject(new Unheard('powershell failed')), reject);
      send({ id, words, language, rate: isSlow ? -3 : 0 });
    });
}

function open(): Shell {
  const child = spawn('powershell', ['-NoProfile', '-NonInteractive', '-Command', SCRIPT], {
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  });
  // A write fails only when PowerShell has gone, which `ended` reports.
  child.stdin.on('error', () => undefined);
  // It must not keep the program running.
  for (const handle of [child, child.stdin as Socket, child.stdout as Socket]) handle.unref();
  return { child, replies: createInterface(child.stdout), ended: once(child, 'exit') };
}
