import { describe, expect, test } from 'vitest';
import { checklist, eternal, read, simple } from './reading.ts';

const goals = [
  simple('Mend the kite', 'New string', 40, true),
  eternal('Walk', 'Round the pond', 15),
  checklist('Row', 'Half-hour sessions', 20, 300, 8, 3),
];
const [S, E, C] = goals.map(({ name, description, points }) => [name, description, points]);
const fields = [[...S, 'True'], E, [...C, 300, 8, 3]];
const english = ['SimpleGoal', 'EternalGoal', 'ChecklistGoal'];
const lines = (kinds, afterKind, separator) =>
  fields.map((row, index) => kinds[index] + afterKind + row.join(separator)).join('\n');
const ours = lines(english, ':', ',');
const listed = (text, mark) =>
  text
    .split('\n')
    .map((line, index) => mark.replace('N', index + 1) + line)
    .join('\n');

describe('one saved game reads the same', () => {
  const separators = [
    ',',
    ', ',
    ';',
    '|',
    ' | ',
    '||',
    '~',
    '~~',
    '~:~',
    '~|~',
    '<>',
    '::',
    ':',
    '\t',
    '#',
    '*',
    '^',
    ' - ',
    '--',
    '/',
    '@@@',
    '_',
    '=',
    '§',
    '%$',
    '.',
  ];
  test.each(separators)('with %j between its fields', (separator) => {
    for (const afterKind of [separator, ':', ': ', '|', '::', ' => ', `:${separator}`]) {
      expect(read(`95\n${lines(english, afterKind, separator)}`), afterKind).toMatchObject({
        score: 95,
        goals,
        warnings: [],
      });
    }
  });

  test.each([
    ['simple', 'eternal', 'checklist'],
    ['SIMPLE GOAL', 'ETERNAL_GOAL', 'Check List Goal'],
    ['S', 'E', 'C'],
    ['SG', 'EG', 'CLG'],
    ['GoalSimple', 'GoalEternal', 'GoalChecklist'],
    ['Quest.Models.SimpleGoal', 'EternalQuest.EternalGoal', 'Program+CheckListGoal'],
    ['MetaSimples', 'Meta Eterna', 'MetaDeListaDeVerificação'],
    ['ObjetivoSimple', 'ObjetivoEterno', 'Lista de verificación'],
    ['[Simple]', '[Eternal]', '[Checklist]'],
    ['Type=Simple', 'Type=Eternal', 'Type=Checklist'],
    ['Goal|Simple', 'Goal|Eternal', 'Goal|Checklist'],
  ])('with kinds called %s, %s and %s', (...kinds) => {
    expect(read(lines(kinds, '|', '|'))).toMatchObject({ score: null, goals, warnings: [] });
  });

  test.each([
    '95',
    'Score: 95',
    'score=95',
    'TOTAL_POINTS|95',
    'Pontuação;95',
    'Puntos: 95',
    '95,,,,',
    '"95"',
  ])('with the score written %j, first or last', (score) => {
    expect(read(`${score}\n${ours}`)).toMatchObject({ score: 95, goals, warnings: [] });
    expect(read(`${ours}\n\n${score}\n`)).toMatchObject({ score: 95, goals, warnings: [] });
  });

  test.each([
    '95|2',
    '2,95',
    '3\n95',
    '95\n3',
    'Robin,95',
    '95|Apprentice',
    'Level: 200\n95',
    'Level 2 - Score 95',
    'Points to next level: 105\nPoints: 95',
    'You have 95 points.',
    '95\nEarned 40 points',
    '95\nGot points from "3"',
    'Eternal Quest 2024\n95',
    '2024-03-01 10:15:00\n95',
  ])('under %j, with a warning for what is not the score', (head) => {
    const reading = read(`${head}\n${ours}`);
    expect(reading).toMatchObject({ score: 95, goals });
    expect(reading.warnings).not.toEqual([]);
  });

  test.each(['N. ', 'N.', 'N.\t', 'N) ', 'N: ', 'N - ', 'N ', '#N ', '(N) ', '[N] ', 'Goal N: ', '- ', '* '])(
    'as a list whose lines open with %j',
    (mark) => {
      expect(read(`95\n${listed(ours, mark)}`)).toMatchObject({ score: 95, goals, warnings: [] });
    },
  );

  test.each(['\r\n', '\r'])('with %j for line ends, after a byte order mark', (end) => {
    expect(read(`\uFEFF95\n${ours}\n`.replaceAll('\n', end))).toMatchObject({
      score: 95,
      goals,
      warnings: [],
    });
  });

  test.each(
    Object.entries({
      'the kind last': `Mend the kite,New string,40,True,SimpleGoal
        Walk,Round the pond,15,EternalGoal
        Row,Half-hour sessions,20,300,8,3,ChecklistGoal`,
      'the kind second': `Mend the kite;simple;New string;40;1
        Walk;eternal;Round the pond;15;0
        Row;checklist;Half-hour sessions;20;300;8;3`,
      'the flag before the name': `Simple|True|Mend the kite|New string|40
        Eternal|False|Walk|Round the pond|15
        Checklist|False|Row|Half-hour sessions|20|300|8|3`,
      'key=value fields': `type=simple;name=Mend the kite;desc=New string;points=40;done=true
        type=eternal;points=15;name=Walk;desc=Round the pond
        type=checklist;name=Row;desc=Half-hour sessions;points=20;done=3;target=8;bonus=300`,
      'labelled fields': `Simple Goal: Name: Mend the kite, Description: New string, Points: 40, Completed: Yes
        Eternal Goal: Name: Walk, Description: Round the pond, Points: 15
        Checklist Goal: Name: Row, Description: Half-hour sessions, Points: 20, Completed: 3/8, Bonus: 300`,
      'progress as a fraction': `Simple|Mend the kite|New string|40 points|[X]
        Eternal|Walk|Round the pond|15 points|[ ]
        Checklist|Row|Half-hour sessions|20|3/8|300`,
      'a second separator': `SimpleGoal:Mend the kite|New string,40,True
        EternalGoal:Walk|Round the pond,15
        ChecklistGoal:Row|Half-hour sessions,20,300,8,3`,
      'a header row': `Type,Name,Description,Points,IsComplete,Current,Target,Bonus
        Simple,Mend the kite,New string,40,True,0,0,0
        Eternal,Walk,Round the pond,15,False,,,
        Checklist,Row,Half-hour sessions,20,False,3,8,300`,
      'a header row that only checklists follow': `Type,Name,Description,Points,Bonus,Target,Done
        Simple,Mend the kite,New string,40,1
        Eternal,Walk,Round the pond,15
        Checklist,Row,Half-hour sessions,20,300,8,3`,
      'a Portuguese header row': `Nome;Pontos;Tipo;Descrição;Concluída;Alvo;Bônus;Progresso
        Mend the kite;40;Simples;New string;VERDADEIRO;;;
        Walk;15;Eterna;Round the pond;;;;
        Row;20;Lista;Half-hour sessions;FALSO;8;300;3`,
      'a field on each line': fields.flatMap((row, index) => [english[index], ...row]).join('\n'),
      'a labelled field on each line': `Type: Simple\nName: Mend the kite\nDescription: New string\nPoints: 40\nComplete: True\n---
        Type: Eternal\nName: Walk\nDescription: Round the pond\nPoints: 15\n---
        Type: Checklist\nName: Row\nDescription: Half-hour sessions\nPoints: 20\nTarget: 8\nBonus: 300\nTimes completed: 3`,
      'the kind on a line of its own': lines(english, ':\n', ','),
      'a JSON object on each line': `SimpleGoal:{"Name":"Mend the kite","Description":"New string","Points":40,"IsComplete":true}
        EternalGoal:{"Name":"Walk","Description":"Round the pond","Points":15}
        ChecklistGoal:{"Name":"Row","Description":"Half-hour sessions","Points":20,"Bonus":300,"Target":8,"Count":3}`,
    }),
  )('with %s', (_, text) => {
    expect(read(`95\n${text.replace(/^ +/gm, '')}`)).toMatchObject({ score: 95, goals, warnings: [] });
  });

  test.each(
    Object.entries({
      'numbers for kinds': lines([1, 2, 3], ',', ','),
      'numbers for kinds, from 0': lines([0, 1, 2], '|', '|'),
      'no kinds': lines(['', '', ''], '', '~'),
      'a numbered list and no kinds': listed(lines(['', '', ''], '', ','), 'N. '),
      'a numbered list and the kind last': listed(
        fields.map((row, index) => [...row, english[index]]).join('\n'),
        'N) ',
      ),
      'an id before the kind': lines(['7,SimpleGoal', '8,EternalGoal', '9,ChecklistGoal'], ',', ','),
      'a date after the values': ours.replace(/$/gm, ',2024-05-01'),
      'the points before the description': `Simple,Mend the kite,40,New string,True\nEternal,Walk,15,Round the pond\nChecklist,Row,20,Half-hour sessions,300,8,3`,
    }),
  )('with %s, and a warning of what was assumed', (_, text) => {
    const reading = read(`95\n${text}`);
    expect(reading).toMatchObject({ score: 95, goals });
    expect(reading.warnings).not.toEqual([]);
  });

  const kite = { _shortName: 'Mend the kite', _description: 'New string', _points: 40, _isComplete: true };
  const walk = { _shortName: 'Walk', _description: 'Round the pond', _points: '15' };
  const row = {
    _shortName: 'Row',
    _description: 'Half-hour sessions',
    _points: 20,
    _bonus: 300,
    _target: 8,
    _amountCompleted: 3,
  };
  const typed = [kite, walk, row].map((goal, index) => ({
    $type: `Quest.${english[index]}, Quest`,
    ...goal,
  }));
  test.each(
    Object.entries({
      '.NET type names': { Score: 95, Goals: typed },
      'a list for each kind': {
        totalPoints: 95,
        simpleGoals: [kite],
        eternalGoals: [walk],
        checklistGoals: [row],
      },
      wrappers: {
        score: 95,
        goals: [kite, walk, row].map((data, index) => ({ type: english[index], data })),
      },
      'lines of text': { score: 95, goals: ours.split('\n') },
    }),
  )("in another program's JSON, with %s", (_, json) => {
    expect(read(JSON.stringify(json, null, 2))).toMatchObject({ score: 95, goals, warnings: [] });
  });
});
