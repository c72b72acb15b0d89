import { describe, expect, test } from 'vitest';
import { checklist, eternal, read, simple } from './reading.ts';

const warning = (line, part) => ({ line, message: expect.stringContaining(part) });
const refusal = (code, part, field = 'text') =>
  expect.objectContaining({ code, field, message: expect.stringContaining(part) });

describe('the order of a checklist', () => {
  test.each([
    ['8,300,3', 'target, bonus, done'],
    ['3,8,300', 'done, target, bonus'],
    ['8,3,300', 'target, done, bonus'],
    ['300,3,8', 'bonus, done, target'],
    ['3,300,8', 'done, bonus, target'],
  ])('%s is taken by size, with a warning', (numbers, order) => {
    expect(read(`Checklist:Row,Hard,20,${numbers}`)).toMatchObject({
      goals: [checklist('Row', 'Hard', 20, 300, 8, 3)],
      warnings: [warning(1, `read as points, ${order}.`)],
    });
  });

  test('is one for the whole file, and a line that disagrees is named', () => {
    const reading = read('C|A|1|4|50|0\nC|B|1|6|90|2\nC|C|1|30|5|2');
    expect(reading.goals[2]).toEqual(checklist('C', '', 1, 5, 30, 2));
    expect(reading.warnings).toEqual([
      warning(1, 'target, bonus, done'),
      warning(3, 'bonus 5, target 30, done 2'),
    ]);
  });

  test('is ours where the lines tie', () => {
    expect(read('C|A|1|50|4|0\nC|B|1|5|30|2')).toMatchObject({
      goals: [checklist('A', '', 1, 50, 4, 0), checklist('B', '', 1, 5, 30, 2)],
      warnings: [warning(2, 'another order')],
    });
  });

  test('as given overrides the guess, and needs no warning', () => {
    expect(read('Checklist|Row|11|12|10|2', ['DONE', 'TARGET', 'BONUS', 'POINTS'])).toMatchObject({
      goals: [checklist('Row', '', 2, 10, 12, 11)],
      warnings: [],
    });
  });

  test('as given must name each number once', () => {
    expect(() => read('0', ['DONE', 'DONE', 'BONUS', 'POINTS'])).toThrow(
      refusal('INVALID_INPUT', 'once each', 'checklistOrder'),
    );
  });

  test('leaves out a 0 or 1 that says whether it is complete', () => {
    expect(read('C|A|10|0|5|200|2\nC|B|10|1|3|100|3').goals).toEqual([
      checklist('A', '', 10, 200, 5, 2),
      checklist('B', '', 10, 100, 3, 3),
    ]);
  });
});

describe('text that looks like something else', () => {
  test.each([
    ['EternalGoal:Read,Slowly, with notes,5', eternal('Read', 'Slowly, with notes', 5)],
    ['EternalGoal:Eat, rest,Every day,5', eternal('Eat, rest', 'Every day', 5)],
    ['EternalGoal:Read,Chapters 1, 2, 3,5', eternal('Read', 'Chapters 1, 2, 3', 5)],
    ['EternalGoal:Walk,Take 10,000 steps,5', eternal('Walk', 'Take 10,000 steps', 5)],
    ['EternalGoal|Run|Laps: 1, 2, 3, 4|5', eternal('Run', 'Laps: 1, 2, 3, 4', 5)],
    ['EternalGoal:Wake,By 6:30!,5', eternal('Wake', 'By 6:30!', 5)],
    ['EternalGoal:Read "Emma",A 12" book,5', eternal('Read "Emma"', 'A 12" book', 5)],
    ['EternalGoal|In\\|out|Daily|5', eternal('In|out', 'Daily', 5)],
    ['[X] SimpleGoal,Run,Far,100', simple('Run', 'Far', 100, true)],
    ['Simple:[X]Run|Far|100', simple('Run', 'Far', 100, true)],
    ['EternalGoal:No,To sweets,5', eternal('No', 'To sweets', 5)],
    ['EternalGoal:Name: one bird,A day,5', eternal('Name: one bird', 'A day', 5)],
    ['SimpleGoal|1|2|3|False', simple('1', '2', 3)],
    ['EternalGoal:#1 fan,(mostly),5', eternal('#1 fan', '(mostly)', 5)],
    ['EternalGoal:Eternal,Simple,5', eternal('Eternal', 'Simple', 5)],
    ['SimpleGoal:2024,Read more,5,False', simple('2024', 'Read more', 5)],
    ['SimpleGoal:Run,Target: 5,100,True', simple('Run', 'Target: 5', 100, true)],
    ['SimpleGoal:Run,Done,100,False', simple('Run', 'Done', 100)],
    ['SimpleGoal:Run,,1,000,True', simple('Run', '', 1000, true)],
    ['SimpleGoal|Run|Far|1,500|True', simple('Run', 'Far', 1500, true)],
  ])('%s', (line, goal) => {
    expect(read(line).goals).toEqual([goal]);
  });

  test('a number is a description in a file whose goals have one', () => {
    expect(read('SimpleGoal:Run,Far,9,False\nSimpleGoal:1,2,30,True')).toMatchObject({
      goals: [simple('Run', 'Far', 9), simple('1', '2', 30, true)],
      warnings: [warning(2, '"2" was taken as the description')],
    });
  });

  test.each(['True', '1'])(
    'a number is a description before the points of a simple goal marked %s',
    (flag) => {
      expect(read(`SimpleGoal:Run,42,300,${flag}`)).toMatchObject({
        goals: [simple('Run', '42', 300, true)],
        warnings: [warning(1, '"42" was taken as the description')],
      });
    },
  );

  test.each([
    ['a count of 1 follows it', 'SimpleGoal:Run,42,1,True'],
    ['the other number follows the flag', 'SimpleGoal:Run,42,True,300'],
    ['other goals have no description', 'SimpleGoal:Run,42,300,True\nEternalGoal:Walk,20'],
  ])('a number is the points where %s', (_, text) => {
    expect(read(text).goals[0]).toEqual(simple('Run', '', 42, true));
  });

  test('a number that opens one name among many is part of it', () => {
    expect(read('1. May,Parade,5,Eternal\nWalk,Far,6,Eternal\nRow,Hard,7,Eternal').goals[0]).toEqual(
      eternal('1. May', 'Parade', 5),
    );
  });

  test('a list as the game shows it has no points in its numbering or its progress', () => {
    const reading = read('95\n1. [ ] Row (Hard) -- Completed 3/8');
    expect(reading.goals).toEqual([checklist('Row (Hard)', '', 0, 0, 8, 3)]);
    expect(reading.warnings).toContainEqual(warning(2, 'no points'));
  });

  test('a quote that never closes does not swallow the next line', () => {
    expect(read('EternalGoal:Read,"Emma,5\nEternalGoal:Say "hi",Twice,6').goals).toEqual([
      eternal('Read', '"Emma', 5),
      eternal('Say "hi"', 'Twice', 6),
    ]);
  });
});

describe('a line that is not imported gets its number and the cause', () => {
  test.each([
    ['NegativeGoal:Snack,After ten,5', '"NegativeGoal" is not a simple, eternal or checklist goal'],
    ['EternalGoal:Snack,After ten,-5', 'from 0 to 1,000,000'],
    ['EternalGoal:Snack,After ten,2000000', 'from 0 to 1,000,000'],
    ['EternalGoal:Snack,After ten,2.5', 'whole number'],
    ['EternalGoal:Snack,After ten,1.000', 'one or a thousand'],
    ['SimpleGoal:Snack,After ten,lots,False', 'No points'],
    ['SimpleGoal:,After ten,5,False', 'name is blank'],
    ['ChecklistGoal:Snack,After ten,5,50', 'four numbers'],
    ['to do next week', 'neither a goal nor the score'],
  ])('%s', (line, cause) => {
    const reading = read(`10\nChecklistGoal:"Two\nlines",Hard,20,300,8,3\n\n${line}`);
    expect(reading.goals).toHaveLength(1);
    expect(reading.warnings).toEqual([warning(5, cause)]);
  });
});

describe('a table from a spreadsheet', () => {
  const header = 'Type,Name,Description,Points,Target,Bonus,Done';

  test('keeps its columns when a cell is empty or bad', () => {
    const reading = read(
      `${header}\nEternal,,Far,5,,,\nChecklist,Row,Hard,#REF!,4,50,1\nEternal,Walk,,2.5E+01,,,`,
    );
    expect(reading.goals).toEqual([eternal('Walk', '', 25)]);
    expect(reading.warnings).toEqual([warning(2, 'name is blank'), warning(3, 'No points')]);
  });

  test('has no score in its date or in its row of totals', () => {
    expect(
      read(`# Exported: 2023-04-16\n${header}\nChecklist,Row,Hard,9,4,50,1\nTotal,,,9,4,50,1`),
    ).toMatchObject({
      score: null,
      warnings: [warning(1, 'Not imported'), warning(4, 'Not imported')],
    });
  });
});

describe('a guess is said', () => {
  test.each([
    ['ChecklistGoal:Row,Hard,20,bonus=300,target=3,done=5', 'cut to 3'],
    ['ChecklistGoal:Row,Hard,20,True,bonus=300,target=3,done=1', 'marked complete'],
    ['ChecklistGoal:Row,Hard,20,5,100', 'bonus 100, target 5, done 0'],
    ['EternalGoal:Walk,Far,20,True', 'never is'],
    ['EternalGoal:Walk,Far,20,7', 'Left out'],
    ['EternalGoal|Walk|Far|Health|20', 'was taken as the description'],
    ['SimpleGoal|Walk|True', '0 was assumed'],
    ['1\nEternalGoal:Walk,Far,20', 'may be the number of goals'],
    ['1.250\nEternalGoal:Walk,Far,20', 'a score of 1250'],
  ])('%j', (text, note) => {
    expect(read(text).warnings).toEqual([warning(1, note)]);
  });
});

describe('a separator straight after the colon', () => {
  test.each(['@@', '||', '~~', '##', '*', ',', ', ', '\t', '<>'])('%j opens no blank name', (mark) => {
    expect(read(['SimpleGoal:', 'Paint the fence', 'Two coats', 30, 'False'].join(mark))).toMatchObject({
      goals: [simple('Paint the fence', 'Two coats', 30)],
      warnings: [],
    });
  });

  test('on some lines only is passed over, with a warning, where a text is to spare', () => {
    expect(read('EternalGoal:Walk@@Far@@5\nEternalGoal:@@Row@@Hard@@6')).toMatchObject({
      goals: [eternal('Walk', 'Far', 5), eternal('Row', 'Hard', 6)],
      warnings: [warning(2, 'empty field')],
    });
  });

  test('leaves the name blank where the other lines have none, or the line has our own shape', () => {
    expect(read('EternalGoal:Walk@@Far@@5\nEternalGoal:@@Hard@@6')).toMatchObject({
      goals: [eternal('Walk', 'Far', 5)],
      warnings: [warning(2, 'name is blank')],
    });
    expect(() => read('EternalGoal:,Hard,6')).toThrow(refusal('UNREADABLE_FILE', 'name is blank'));
  });
});

describe('a lone number', () => {
  const doubt = (line, number) => warning(line, `${number}, was taken as the points, but may be how often`);

  test.each([
    ['Paint the fence*simple*0*', [doubt(1, 0)]],
    ['Walk*eternal*3*', [doubt(1, 3)]],
    ['Eternal|Walk|3', [doubt(1, 3)]],
    ['40\nPaint the fence*simple*1*\nWalk*eternal*3*', [doubt(2, 1), doubt(3, 3)]],
    ['Paint*Two coats*simple*0\nWalk*Far*eternal*3', [doubt(1, 0), doubt(2, 3)]],
    ['Paint*simple*False*\nWalk*eternal*3*', [warning(1, '0 was assumed'), doubt(2, 3)]],
  ])('may be a count in %j', (text, warnings) => {
    expect(read(text).warnings).toEqual(warnings);
  });

  test.each([
    'Simple|Paint|30|False\nEternal|Walk|3',
    'Simple|Paint|30\nEternal|Walk|3',
    'Checklist|Row|20|300|8|3\nEternal|Walk|3',
    'Name,Type,Points\nWalk,Eternal,3',
    'Eternal|Walk|3 points',
    'EternalGoal:Walk,,3',
  ])('is plainly the points in %j', (text) => {
    const { goals, warnings } = read(text);
    expect([goals.at(-1), warnings]).toEqual([eternal('Walk', '', 3), []]);
  });
});

describe('a file is refused', () => {
  test.each([
    [' \n\n', 'empty'],
    ['Dear diary,\nnothing happened.', 'Line 1'],
    ['apples,3\npears,4', 'No goal could be read'],
    ['[ ] Run (Far)', 'Line 1'],
    ['95\n1. [X] Run (Far)\n2. [ ] Walk (Daily)', 'Line 2'],
    ['Shopping\n12\neggs', 'Line 1'],
    ['40\nNegativeGoal:Snack,After ten,5', 'Line 2: "NegativeGoal"'],
    ['40\nEternalGoal:Snack,After ten,-5', 'Line 2'],
    ['4\u00000\u0000\n\u0000S\u0000', 'UTF-16'],
    ['{"goals": [{"name": "Wa', 'cut short'],
    ['```\n{"format":"tallgrass-goals"}\n```', 'other text around it'],
    ['{"name": "left-pad", "version": "1.0.0"}', 'JSON'],
    ['day,occurredAt,goal,kind,points,bonus,undone\r\n', 'CSV history'],
  ])('when it is %j', (text, cause) => {
    expect(() => read(text)).toThrow(refusal('UNREADABLE_FILE', cause));
  });

  test('past 1,000 goals', () => {
    expect(read('EternalGoal:Walk,,1\n'.repeat(1000)).goals).toHaveLength(1000);
    expect(() => read('EternalGoal:Walk,,1\n'.repeat(1001))).toThrow(refusal('LIMIT_REACHED', '1,000 goals'));
  });

  test('past 1 MB, counted in bytes', () => {
    expect(read('5'.padEnd(2 ** 20)).score).toBe(5);
    expect(() => read(`5\n${'é'.repeat(2 ** 19)}`)).toThrow(refusal('LIMIT_REACHED', '1 MB'));
  });

  test('past 16 MB of JSON', () => {
    const json = '{"format":"tallgrass-goals","version":1,"score":5,"goals":[]}';
    expect(read(json.padEnd(2 ** 24)).score).toBe(5);
    expect(() => read(json.padEnd(2 ** 24 + 1))).toThrow(refusal('LIMIT_REACHED', '16 MB'));
  });
});
