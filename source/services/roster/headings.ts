import { tidy } from '../../text/clean';

// What columns are called, in the languages that exports come in. Headings are lower-cased first.

const oneOf = (words: string): string =>
  `(?:${words
    .trim()
    .split(/\s*\|\s*/)
    .join('|')})`;
const exactly = (words: string): RegExp => new RegExp(`^${oneOf(words)}$`, 'u');
const containing = (words: string): RegExp => new RegExp(oneOf(words), 'u');

export const FULL_NAME = exactly(`
  (?:what(?:['’]s| is) |please enter |enter )?(?:your |display |screen )?(?:full ?)?names? | first and last name |
  (?:votre )?nom(?: complet| et prénom| prénom)? | (?:tu )?nombre(?: completo| y apellidos?)? | apellidos y nombre |
  (?:volledige )?naam | (?:seu )?nome(?: completo| e cognome)? | nominativo | (?:vollständiger|dein|ihr) name | namen |
  navn | namn | nimi | név | nume | jméno | meno | imię i nazwisko | nazwisko i imię | ad[ı]? soyad[ı]? | isim | họ (?:và )?tên | nama(?: lengkap)? |
  ф\\.? ?и\\.? ?о\\.? | полное имя | фамилия,? имя | піб | ονοματεπώνυμο | 姓名 | 名字 | 氏名 | お?名前 | 이름 | 성명 | שם(?: מלא)? | الاسم | नाम`);
export const FIRST_NAME = containing(`
  ^(?:first|given|fore|christian) ?names?$ | \\b(?:first|given) name\\b |
  ^(?:first|vorname|prénom|voornaam|fornavn|förnamn|etunimi|imię|имя|ім.я|όνομα|nombres|ad|名)$`);
export const LAST_NAME = containing(`
  ^(?:last|family|sur|second) ?names?$ | \\b(?:(?:last|family) name|surname)\\b |
  ^(?:last|nachname|familienname|nom de famille|apellidos?|achternaam|cognome|sobrenome|apelido|etternavn|efternavn|efternamn|sukunimi|nazwisko|příjmení|фамилия|прізвище|επώνυμο|soyad|姓)$`);
export const PERSON = exactly(`
  (?:player|student|pupil|team|participant|entrant|guest|member|attendee|competitor|child|learner|employee)s?(?: names?)? |
  schüler(?:in|/in)? | teilnehmer(?:in)? | spieler | élèves? | étudiants? | joueurs? | alumnos? | estudiantes? | jugador(?:es)? |
  participantes? | alunos? | studente | leerling | deelnemer | uczeń | ученик | учащийся | участник | игрок | 学生 | 生徒`);
export const MENTIONS_NAME = containing(
  `(?<!\\p{L})(?:name|nom|nombre|nome|naam|имя)(?!\\p{L}) | 姓名 | 氏名 | 名前`,
);

/** An address in such a column is not the person's own, so brothers and sisters share it. */
export const SOMEBODY_ELSE = containing(
  `parent | guardian | carer | contact | teacher | host | organi[sz]er | manager | eltern | padre | tutor | родител`,
);
export const JOINING = containing(`
  join | leave | left | duration | beitr | verlass | dauer | rejoin | arrivée | départ | quitt | durée | unir | unió | entrada | salida | duración |
  ingress | saída | duração | durata | вход | выход | продолжительн | 加入 | 离开 | 参加 | 退出 | 入会`);
export const SUMMARY = exactly(`
  (?:grand |sub ?|class |group |overall )?(?:totals?|sum|average|avg|mean|median|count|summe|gesamt|durchschnitt|moyenne|totale|totaal|promedio|média|suma|razem|итого|всего|среднее|合计|总计|合計|平均|합계)(?: \\p{L}+)? |
  (?:points|max|maximum) (?:possible|points|score|marks?) | student, test | test student`);

/** A heading as it is compared: without its case, its punctuation or a remark in brackets. */
export function normalised(heading: string): string {
  return tidy(heading.slice(0, 200))
    .toLowerCase()
    .replace(/[_-]/g, ' ')
    .replace(/^\d+\. |[:*?¿#]|\s*[(（][^)）]*[)）]/g, '')
    .trim();
}

export function isNameHeading(cell: string): boolean {
  return [FULL_NAME, FIRST_NAME, PERSON].some((heading) => heading.test(normalised(cell)));
}

/** In a plain list, a word such as "Guest" below the first line is more likely somebody's name. */
export function isListHeading(line: string, index: number): boolean {
  return isNameHeading(line) && (index === 0 || /(name|s|:)$/i.test(line));
}

export const isWordy = (cell: string): boolean => /\p{L}/u.test(cell) && !/@|^\W{0,9}\d/.test(cell);
