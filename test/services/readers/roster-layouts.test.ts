import { expect, test } from 'vitest';
import { parseRoster } from '../../support/rosters';

const THREE = ['Ada Okafor', 'Tom Lind', 'Mei Chen'];

/** Headings over a row for each of the three. In `row`, F and L stand for their names and N counts. */
const table = (headings: string, row: string, ...footer: string[]) =>
  [
    headings,
    ...THREE.map((name, index) => {
      const [F, L] = name.split(' ');
      return row.replace(/\b[FL]\b|N\b/g, (key) => ({ F, L })[key] ?? String(index + 1));
    }),
    ...footer,
  ].join('\n');

function expectReading(text: string, names: string[], note?: string) {
  const { items, notes } = parseRoster(text);
  expect(items).toEqual(names);
  expect(notes.join('\n')).toEqual(note === undefined ? '' : expect.stringContaining(note));
}

test.each([
  [
    'First name,Last name,ID number,Institution,Email address,Quiz: Name the rivers (Real)',
    'F,L,N,Hill School,pN@x.org,N',
  ],
  ['Vorname;Nachname;ID-Nummer;E-Mail-Adresse;Kurs gesamt (Punkte)', 'F;L;N;pN@x.org;N,50'],
  ['Prénom,Nom,"Numéro d’identification",Adresse de courriel', 'F,L,N,pN@x.org'],
  ['Nom;Prénom(s);Classe', 'L;F;6B'],
  ["Nom de l'élève;Prénom de l'élève;Classe", 'L;F;6B'],
  ['Nombre,Apellido(s),Nombre de usuario,Dirección de correo', 'F,L,uN,pN@x.org'],
  ['Nombre;Primer apellido;Curso', 'F;L;2B'],
  ['Nome,Sobrenome,Endereço de email', 'F,L,pN@x.org'],
  ['Name;Vorname;Klasse', 'L;F;4b'],
  ['Lp.;Nazwisko;Imię;Klasa', 'N;L;F;4b'],
  ['Фамилия;Имя;Класс', 'L;F;7А'],
  [
    '"Last Name"\t"First Name"\t"Username"\t"Availability"\t"Total [Total Pts: 100] |41"',
    '"L"\t"F"\t"uN"\t"Yes"\t"N.00"',
  ],
  ['OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator', '#N,#F,L,F,#'],
  ['Student First Name,Student Last Name,Parent First Name,Parent Last Name', 'F,L,Pat,L'],
  [
    'Timestamp,Username,Your name (first and last),Team name',
    '2026/12/0N 9:15:00,pN@x.org,F L,Owls',
  ],
  ['Zeitstempel,Wie heißt du?,Was bringst du mit?', '0N.12.2026 09:15:00,F L,F isst Salat'],
  ['Zeitstempel,Vor- und Nachname,Essen', '0N.12.2026 09:15:00,F L,Salat für F'],
  ['Horodateur,Quel est votre nom ?,Nombre de places', '0N/12/2026 09:15:00,F L,N'],
  ['Marca temporal,¿Cómo te llamas?,Comentario', 'N/12/2026 9:15:00,F L,Soy F'],
  ['Carimbo de data/hora,Qual é o seu nome?,Turma', '0N/12/2026 09:15:00,F L,Azul'],
  ['Sygnatura czasowa,Twoje imię i nazwisko,Uwagi', '2026-12-0N 09:15:00,F L,Jestem F'],
  ['Отметка времени,Как вас зовут?,Комментарий', '0N.12.2026 9:15:00,F L,Я F'],
  ['タイムスタンプ,お名前を入力してください,ふりがな', '2026/12/0N 9:15:00,F L,F'],
  ['타임스탬프,이름을 입력하세요,소속', '2026. 12. N 오전 9:15:00,F L,F 팀'],
  ['ID,Start time,Email,Name,Name2', 'N,11/2/26 9:0N:10,pN@x.org,F L,F L'],
  [
    'First name,Last name,Email,Duration,Time joined,Time exited',
    'F,L,p***@x.org,N min,9:0N AM,9:45 AM',
  ],
  [
    'Meeting Name,Meeting Start Time,Display Name,First Name,Last Name,Attendee Email',
    'Quiz,2026-12-01 09:00:00,F L,F,L,pN@x.org',
  ],
  [
    '名前（元の名前）,ユーザーメール,参加時刻,退出時刻',
    'F L,,2026/12/01 09:0N:00,2026/12/01 09:45:00',
  ],
  ['名称（原名）,用户电子邮件,加入时间,来宾', 'F L,,2026/12/01 09:0N:00,是'],
  ['username,email,status,userid,fullname,displayname', 'F,pN@x.org,Member,UN,F L,F'],
  ['Name,Email', 'F L,none@x.org N'],
  ['Name,First name', 'F L,F'],
  ['Nombre del alumno,Apellidos del alumno', 'F,L'],
  ['E-Mail,Name,Wer bist du?,Kommst du?', 'anonym,,F L,Ja'],
  ['Name|Class', 'F L|4B'],
  ['Name | Team\n:-- | --:', '**F L** | Red'],
  ['| # | Who | Paid |\n|:-:|:-:|:-:|', '| N | [F L](mailto:pN@x.org) | ✅ |'],
  ['+------+---+\n| Name | N |\n+======+===+', '| F L | N |\n+------+---+'],
  ['Name,Email', 'F L,F L <pN@x.org>'],
  ['Name, Class, Paid', '"F L", "4B, upper", yes'],
])('finds the names under %j', (headings, row) => {
  expectReading(table(headings, row), THREE);
});

test.each([
  'Ada Okafor <a@x.org>, Tom Lind <t@x.org>,\n Mei Chen <m@x.org>',
  'To: Ada Okafor <a@x.org>, Tom Lind <t@x.org>\nCc: Mei Chen <m@x.org>',
  'À : Ada Okafor <a@x.org>; Tom Lind <t@x.org>\nCc : Mei Chen <m@x.org>',
  '宛先: Ada Okafor <a@x.org>; Tom Lind <t@x.org>; Mei Chen <m@x.org>',
  "'Ada Okafor' <a@x.org>; “Tom Lind” <t@x.org>; Mei Chen (m@x.org) <m@x.org>",
  'Ada Okafor (a@x.org); Tom Lind (t@x.org); Mei Chen (m@x.org)',
  'Ada Okafor [mailto:a@x.org]; Tom Lind <t@x.org<mailto:t@x.org>>; Mei Chen <m@x.org>',
  'a@x.org (Ada Okafor), t@x.org (Tom Lind), m@x.org (Mei Chen)',
  'Ada Okafor\nTom Lind <t@x.org>\nMei Chen <m@x.org>',
  'Ada Okafor\nTom Lind\nMei Chen <m@x.org>',
  'Ada Okafor; Tom Lind <t@x.org>; Mei Chen',
  'To: Ada Okafor; Tom Lind; Mei Chen',
  'Ada Okafor <a@x.org>, Tom\n Lind <t@x.org>, Mei Chen\n <m@x.org>',
  '1. Ada Okafor <a@x.org>\n2. Tom Lind <t@x.org>\n3. Mei Chen <m@x.org>',
  'Ada Okafor a@x.org\nTom Lind - t@x.org\nMei Chen m@x.org',
  '1️⃣ Ada Okafor\n2️⃣ Tom Lind\n3️⃣ Mei Chen',
  '1-Ada Okafor\n2-Tom Lind\n3-Mei Chen',
  '\x1b[32mAda Okafor\x1b[0m <a@x.org>; Tom Lind <t@x.org>; Mei Chen <m@x.org>',
  '| Name |\n|---|\n\x1b[32m| Ada Okafor |\x1b[0m\n| Tom Lind |\n| Mei Chen |',
  '① Ada Okafor\n② Tom Lind\n③ Mei Chen',
  '１．Ada Okafor\n２．Tom Lind\n３．Mei Chen',
  '・Ada Okafor\n・Tom Lind\n・Mei Chen',
  '✅ Ada Okafor\n✅ Tom Lind\n✅ Mei Chen',
  '⚽ Ada Okafor\n⚽ Tom Lind\n⚽ Mei Chen',
  '• @Ada Okafor :white_check_mark:\n• @Tom Lind\n• @Mei Chen :+1:',
  '- [x] Ada Okafor\n- [ ] Tom Lind\n- [X] *Mei Chen*',
  '1. \u2060Ada Okafor\n2.\u2060 \u2060Tom Lind\n3 Mei Chen',
  '1. Ada Okafor\nTom Lind\n2. Mei Chen',
  '1. Ada Okafor 2. Tom Lind 3. Mei Chen',
  'Ada Okafor、Tom Lind、Mei Chen',
  'Ada Okafor, Tom Lind, and Mei Chen',
  '[01/12/2026, 18:02:11] Jo: 1. Ada Okafor\n2. Tom Lind\n3. Mei Chen',
])('finds the names in %j', (text) => {
  expectReading(text, THREE);
});

const SCORES = ['Name,Email,Score', 'F L,pN@x.org,N'] as const;

test.each([
  [table(...SCORES, 'Overall average,,2'), '"Overall average"'],
  [table(...SCORES, 'Mittelwert,,2', 'Höchstwert,,3'), '"Mittelwert", "Höchstwert"'],
  [table(...SCORES, 'Średnia,,2'), '"Średnia"'],
  [table(...SCORES, 'Moyenne de la classe,,2'), '"Moyenne de la classe"'],
  [table(...SCORES, 'Yhteensä,,6'), '"Yhteensä"'],
  [table(...SCORES, '', 'Exported on 1 December 2026 by Jo'), '"Exported on'],
  [table(...SCORES, 'Total: 3'), '"Total: 3"'],
  [table(...SCORES, ',,6'), '1 row with no name'],
  [table('Name;Karten', 'F L;N', 'Gesamtsumme;6'), '"Gesamtsumme"'],
  [
    table(
      'Estudiante,ID,Sección,Tarea\n    Puntos posibles,,,10',
      'F L,N,Geo,N',
      '"Estudiante, De prueba",9,Geo,',
    ),
    '"Puntos posibles"',
  ],
  [
    table('Nachname,Vorname,E-Mail,Test\nDatum,,,05.10.2026\nPunkte,,,20', 'L,F,pN@x.org,1N'),
    '"Datum", "Punkte"',
  ],
  [table('Class:,4B\nTeacher name:,Jo Pell\n\nPupil,House', 'F L,Red'), '"Class:"'],
  [
    table(
      'Meeting Summary\nTotal Number of Participants\t3\nMeeting Title\tQuiz\n\nFull Name\tJoin Time\tLeave Time',
      'F L\t9:0N\t9:45',
    ),
    '"Meeting Summary"',
  ],
  [
    table(
      '1. Zusammenfassung\nTitel\tQuiz\nTeilnehmer\t3\n\n2. Teilnehmer\nName\tErster Beitritt\tRolle',
      'F L\t9:0N\tGast',
      '',
      '3. Aktivitäten',
      'Name\tBeitritt\tVerlassen',
      'Tom Lind\t9:02\t9:45',
    ),
    '"3. Aktivitäten and all below"',
  ],
  [
    table(
      'Thema,ID,Name des Hosts,Teilnehmer\nQuiz,800,Jo Pell,3\n\nName (Originalname),Dauer',
      'F L,N',
    ),
    '"Thema", "Quiz"',
  ],
  [
    table(
      '# Quiz night\n\nWho is coming:\n\n| Name | Team |\n|---|---|',
      '| F L | Red |',
      '',
      'Bring pens',
    ),
    '"Bring pens"',
  ],
  [table('From: Jo Pell <jo@x.org>\nSubject: Quiz\nTo:', 'F L <pN@x.org>;'), '"Subject: Quiz"'],
  [table('Quiz, Friday, 7pm\nAdd your name', 'N. F L', '4.', '5. ____'), '2 empty places'],
  [
    table('*Friday quiz*\n19:30 at the Crown', 'N - F L', 'Please add your name below!'),
    '"19:30 at the Crown"',
  ],
  [table('#接龙\n周五比赛', 'N. F L'), '"#接龙"'],
  [table('Quiz', 'N. F L', '4.', '5.', '6.', '7.', '8.'), '5 empty places'],
  ['Ada Okafor\nTom Lind\nGuests:\nMei Chen', '"Guests:"'],
  ['Red team\n1. Ada Okafor\n2. Tom Lind\n\nBlue team\n1. Mei Chen', '"Red team", "Blue team"'],
  [
    'Ada Okafor <a@x.org>; Tom Lind <t@x.org>; Ada <A@X.org>; Mei Chen <m@x.org>',
    '"Ada = Ada Okafor"',
  ],
  [table('Timestamp,Email,Name', '9:0N,pN@x.org,F L', '9:30,P2@x.org,t. lind'), 'Merged'],
  [
    table(
      'Name,Email,Join time,Leave time',
      'F L,pN@x.org,9:00,9:20',
      "Tom's iPad,p2@x.org,9:21,9:40",
    ),
    'Merged',
  ],
  [
    table('Nom,Heure d’arrivée,Heure de départ', 'F L,9:00,9:20', 'Tom Lind (Invité),9:21,9:40'),
    'Merged',
  ],
  [
    table('이름,참가 시간,나간 시간', 'F L,오전 11:00,오전 11:50', 'Tom Lind,오후 12:01,오후 1:40'),
    'Merged',
  ],
  [
    table(
      'Imię i nazwisko\tAkcja\tCzas',
      'F L\tDołączył\t9:00',
      'Tom Lind\tOpuścił\t9:10',
      'Tom Lind\tDołączył\t9:12',
    ),
    'Merged',
  ],
  [
    table('Full Name\tUser Action\tTimestamp', 'F L\tJoined\t9:00', 'Tom Lind\tLeft\t9:10'),
    'Merged',
  ],
])('says what is left out of or merged in %j', (text, note) => {
  expectReading(text, THREE, note);
});

test.each<[string, string, string?]>([
  [table(...SCORES, 'Jo Pell,,4'), 'Jo Pell'],
  [table(...SCORES, 'Cher,,4'), 'Cher'],
  [table(...SCORES, 'Cher,,'), 'Cher'],
  [table(...SCORES, 'Jo Pell,,6'), 'Jo Pell'],
  [table(...SCORES, 'Jo Pell,,2'), 'Jo Pell'],
  [table(...SCORES, 'Cher,c@x.org,6'), 'Cher'],
  [table(...SCORES, 'Jo Pell,,absent'), 'Jo Pell'],
  [table(...SCORES, 'Suma Reddy,s@x.org,4'), 'Suma Reddy'],
  [table(...SCORES, 'Suma,s@x.org,4'), 'Suma'],
  [table(...SCORES, 'Total Eclipse,e@x.org,4'), 'Total Eclipse'],
  [table(...SCORES, 'Jo 2,,4'), 'Jo 2'],
  [table('Name,Tickets', 'F L,N', 'Cher,6'), 'Cher'],
  [table('First name,Last name,Email', 'F,L,pN@x.org', 'Cher,,'), 'Cher'],
  [
    table('Name,Email,Join time,Leave time', 'F L,pN@x.org,9:00,9:20', 'iPhone 12,,9:01,9:40'),
    'iPhone 12',
  ],
  [table('Name,Role', 'F L,Member', '', 'Jo Pell,Guest'), 'Jo Pell'],
  [table('Name,Parent email', 'F L,pN@x.org', 'Bo Lind,p2@x.org'), 'Bo Lind'],
  [table('Name,Email', 'F L,pN@x.org', 'Bo Lind,p2@x.org'), 'Bo Lind', 'share an address'],
  [table('Name,Class', 'F L,4B', 'Tom Lind,4B'), 'Tom Lind (2)', 'kept as different people'],
  [
    table('Name,Email', 'F L,pN@x.org', 'Tom Lind,t@x.org'),
    'Tom Lind (2)',
    'kept as different people',
  ],
  [
    table('Name,Join time,Leave time', 'F L,9:00,9:45', 'Tom Lind,9:05,9:40'),
    'Tom Lind (2)',
    'kept as different people',
  ],
  [
    table('Timestamp,Name,Will you join us?', '9:0N,F L,Yes', '9:30,Tom Lind,Yes'),
    'Tom Lind (2)',
    'kept as different people',
  ],
  [table('', 'N. F L', 'Jo de la Cruz Jr.'), 'Jo de la Cruz Jr.'],
  [table(...SCORES, 'Juan Carlos de la Cruz Ortega'), 'Juan Carlos de la Cruz Ortega'],
  [table('Name,Email', 'F L,pN@x.org', 'Toma Lind,p2@x.org'), 'Toma Lind', 'share an address'],
  [table('Name,Email', 'F L,pN@x.org', 'Tom Lind Jr,p2@x.org'), 'Tom Lind Jr', 'share an address'],
  [table('', 'F L <pN@x.org>', 'Bo Lind <p2@x.org>'), 'Bo Lind', 'share an address'],
  [table('', 'F L', 'Guest'), 'Guest'],
  [table('', 'F L <pN@x.org>,', 'jo@x.org'), 'jo@x.org', 'only by an address'],
])('keeps the last person of %j', (text, last, note) => {
  expectReading(text, [...THREE, last], note);
});

test.each([
  ['姓,名,メールアドレス\n山田,太郎,t@x.org\n佐藤,花子,h@x.org', ['山田 太郎', '佐藤 花子']],
  ['성,이름\n김,민준\n이,서연', ['김 민준', '이 서연']],
  ['Nombre;Apellido 1;Apellido 2\nAna;Ruiz;Gil\nLuis;Paz;Sol', ['Ana Ruiz Gil', 'Luis Paz Sol']],
  ['Ada,Member\nTom,Guest\nMei,Member\nJo,Member', ['Ada', 'Tom', 'Mei', 'Jo']],
  ['2-Tone\n50 Cent\n51 Areas', ['2-Tone', '50 Cent', '51 Areas']],
  ['1\n2\n3', ['1', '2', '3']],
  [
    'Team,Score\nAverage Joes,4\nMean Girls,5\nThe Sum,9',
    ['Average Joes', 'Mean Girls', 'The Sum'],
  ],
  ['1. Okafor, Ada\n2. Lind, Tom', ['Okafor, Ada', 'Lind, Tom']],
  ['Okafor, Ada; Lind, Tom', ['Okafor, Ada', 'Lind, Tom']],
])('reads %j', (text, names) => {
  expectReading(text, names);
});

test.each([
  table('Player name,Partner name', 'F L,Jo L'),
  table('Name,Email,Name', 'F L,pN@x.org,Jo L'),
  table('Student,Login ID,Guest', ',F,No'),
  table('Rot;Blau', 'F L;Jo L'),
  table('ID,Email,Name,What is your name?', 'N,pN@x.org,Pat L,F L'),
])('asks which column of %j has the names', (text) => {
  expect(() => parseRoster(text)).toThrow('Which column has the names?');
});

test.each(['Ada\n\u3164\nTom', 'Name,Class\nAda,4\n\u2800,4', 'Ada\n\u200d\nTom'])(
  'refuses the invisible name in %j',
  (text) => {
    expect(() => parseRoster(text)).toThrow('cannot be invisible');
  },
);

test.each([
  [table('Timestamp,Who are you?,Team name', '1/1/2026,F L,Owls'), undefined],
  [table('Name,Quiz', 'F L,N', 'Highest,3', 'Lowest,1', 'Std Dev,1'), '"Std Dev"'],
  [table('ID,Start Date,Your name\n,,Open-Ended Response', '11N,2026-01-01,F L'), 'Open-Ended'],
  [table('Display Name,First Name,Last Name', 'F L,F,L').replace('Mei,Chen', 'N/A,N/A'), undefined],
  [table('Bingo Friday', 'N F L', '4', '5'), '"Bingo Friday"'],
  [table('Year 4 Oak\n', 'F L'), '"Year 4 Oak"'],
  [table('Who is playing on Friday?', 'F L', 'Total: 3 players', 'Updated 1/2/2026'), 'Updated'],
  [table('', 'N. F L', "Can't come:", 'Ed Poe'), '"Ed Poe"'],
  [table('', '- F L', '- ~~Ed Poe~~'), 'Ed Poe'],
  ['@Ada Okafor @Tom Lind @Mei Chen', undefined],
])('finds the three in %j', (text, note) => {
  expectReading(text, THREE, note);
});

test("a Dutch surname's prefix is kept", () => {
  expectReading('Voornaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nPiet;;Jansen', [
    'Jan van der Berg',
    'Piet Jansen',
  ]);
});
