import { normalised } from '../headings';
import { containing, exactly } from '../vocabulary';

// What columns are called, in the languages that exports come in. Headings are lower-cased first.

export const FULL_NAME = exactly(`
  (?:what(?:['’]s| is) |please enter |enter )?(?:your )?(?:full ?)?names? | first (?:and|&) last name | name and surname |
  (?:quel est )?(?:votre |ton )?(?:nom(?: complet| et prénom| prénom)?|prénom (?:et )?nom) |
  (?:tu )?nombre(?: completo| y apellidos?| del (?:alumno|estudiante))? | apellidos(?: y|,) nombres? | cómo te llamas | who are you |
  (?:qual (?:é )?o )?(?:seu )?nome(?: completo| e cognome| e sobrenome)? | cognome e nome | nominativo |
  (?:vollständiger|dein|ihr) name | namen | vor,? und nachname | (?:nach)?name(?:,| und) vorname | wie hei(?:ßt du|ßen sie) |
  (?:volledige )?naam | navn | namn | nimi | név | nume | jméno(?: a příjmení)? | meno | (?:twoje )?imię i nazwisko | nazwisko i imię |
  adı? soyadı? | isim | họ (?:và )?tên | nama(?: lengkap)? | ф\\.? ?и\\.? ?о\\.? | полное имя | фамилия(?:,| и)? имя(?:,? отчество)? |
  имя и фамилия | как (?:вас|тебя) зовут | піб | ονοματεπώνυμο | 姓名 | 全名 | 名字 | 氏名 | お?名前 | 이름 | 성명 | 성함 | שם(?: מלא)? | الاسم | नाम`);
export const FIRST_NAME = containing(`
  ^(?:first|given|fore|christian) ?names?$ | \\b(?:first|given) name\\b | ^(?:vornamen?|rufname|pr[ée]noms?)(?: d.*| ?1)?$ |
  ^(?:first|primeiro nome|nome próprio|voornaam|fornavn|förnamn|etunimi|imię|имя|ім.я|όνομα|nombres|ad|名)$`);
export const LAST_NAME = containing(`
  ^(?:last|family|sur|second) ?names?$ | \\b(?:(?:last|family) name|surname)\\b | ^nachname d | ^nom d(?:e famille|e l.élève|e l.étudiant|e l.enfant|u participant)$ |
  ^(?:primer |segundo )?apellidos?(?: ?[12]| [pm]aterno| del .+)?$ |
  ^(?:last|nachname|familienname|achternaam|cognome|sobrenome|apelido|etternavn|efternavn|efternamn|sukunimi|nazwisko|příjmení|фамилия|прізвище|επώνυμο|soyad|姓氏?|성)$`);
/** The "van der" that Dutch lists keep apart. */
export const SURNAME_PREFIX = exactly(`(?:tussen|voor)voegsels? | tussenv\\.?`);
/** Surnames in the languages that write them first. */
export const SURNAME_THAT_LEADS = exactly(`姓氏? | 성`);
export const SECOND_SURNAME = containing(`^segundo apellido | ^apellido ?(?:2|materno)`);
export const PERSON = exactly(`
  (?:player|student|pupil|team|participant|entrant|guest|member|attendee|competitor|child|learner|employee)s?(?: names?)? | who |
  schüler(?:in|/in)? | teilnehmer(?:in)? | spieler | élèves? | étudiants? | joueurs? | alumnos? | estudiantes? | jugador(?:es)? |
  participantes? | alunos? | estudante | studente | leerling | deelnemer | uczeń | uczestnik | ученик | учащийся | студент | участник | игрок |
  学生 | 學生 | 生徒 | 受講者 | 参加者 | 학생 | 참가자`);
export const MENTIONS_NAME = containing(`
  (?<!\\p{L})(?:(?:display|anzeige|schüler|teilnehmer)?name|nom|nombre|nome|naam|имя|фио)(?!\\p{L}) | 姓名 | 氏名 | 名前 | 表示名 | ^名[称稱]$ | 이름 | 성명`);

/** Words in the heading of a column that is about somebody or something other than the person in its row. */
export const SOMEBODY_ELSE = containing(`
  parent | guardian | carer | emergency | teacher | \\bhosts?\\b | organi[sz]er | manager | eltern | padre | tutor | responsável | rodzic | родител | 保護者 | 家长 | 보호자 |
  ^(?:meeting|event|course|user) name | utilisateur | usu[aá]rio | пользовател`);
/** The words of a meeting's log for joining and leaving. */
export const JOINING = containing(`
  join | leave | left | exit | duration | beitr | beigetr | verlass | dauer | arrivée | départ | quitt | durée | unir | unió | abandon | entrada | salida | duración |
  ingress | entrou | saiu | saída | duração | durata | dołącz | opuś | opuszcz | wyjści | вход | выход | присоедин | покинул | продолжительн |
  加入 | 离开 | 離開 | 参加 | 退出 | 入会 | 退会 | 참가 | 나간 | 나감`);

export function isNameHeading(cell: string): boolean {
  const heading = normalised(cell);
  return [FULL_NAME, FIRST_NAME, PERSON].some((words) => words.test(heading));
}

/** Whether a line heads a plain list. Below the first line "Guest" is a name, and "Guests:" only adds to the list. */
export function isListHeading(line: string, index: number): boolean {
  const isPlainly = PERSON.test(normalised(line)) || /(name|s|:)$/i.test(line);
  return isNameHeading(line) && (index === 0 || (isPlainly && !/^guest/i.test(line)));
}

export const isWordy = (cell: string): boolean => /\p{L}/u.test(cell) && !/@|^\W{0,9}\d/.test(cell);
export const isAddress = (cell: string): boolean => /^[^\s@]+@[^\s@]+$/.test(cell);
