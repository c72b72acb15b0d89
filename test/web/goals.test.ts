import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { addDays } from '../../src/client/days.ts';
import { CreateGoalDocument, GoalsDocument } from '../../src/client/index.ts';
import { ok } from '../support/api.ts';
import { inBrowser, newTab, press, shows, tickDay } from './visitors.ts';

const choose = (page: Page, buffer: Buffer) =>
  page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'goals.txt', mimeType: 'text/plain', buffer });

inBrowser('goals', {}, (world, visit) => {
  test('a goal made, ticked, undone, edited and deleted in one tab shows in a second', async () => {
    const page = await visit('/#/goals/all', { as: await world.newPlayer() });
    const other = await newTab(page, '/#/goals/all');
    await shows(other, 'No goals yet');

    await press(page, 'New goal');
    await page.getByLabel('Name').fill('Swim');
    await page.getByRole('radio', { name: 'Checklist' }).check();
    await page.getByLabel('Target').fill('2');
    await press(page, 'Set this goal');
    await shows(other, '0/2, then +100');

    await press(page, 'Tick Swim');
    await shows(other, /25 points on 1 day.*1\/2.*1 day/s);
    await shows(page, '1/2');
    await press(page, 'Tick Swim');
    await shows(other, /Score\s+150/);
    await press(other, 'Undo the last record of Swim');
    await shows(page, /Score\s+25/);

    await press(page, 'Edit Swim');
    await page.getByLabel('Name').fill('Swim laps');
    await press(page, 'Save');
    await press(other, 'Delete Swim laps');
    await press(other, 'Delete it');
    await shows(page, 'No goals yet');
  });

  test('a double click ticks once, and a forgotten day lands on that day in a zone far from UTC', async () => {
    const player = await world.newPlayer({ timeZone: 'Pacific/Kiritimati' });
    ok(await player.get(CreateGoalDocument, { input: { kind: 'ETERNAL', name: 'Stretch', points: 10 } }));
    const page = await visit('/#/goals/all', { as: player });
    await page.getByRole('button', { name: 'Tick Stretch' }).dblclick({ delay: 100 });
    await press(page, 'History of Stretch');
    await tickDay(page, addDays((await player.get('{ me { today } }')).today, -1));
    // What is behind a dialog is covered, and hidden from screen readers.
    await page.getByRole('dialog').getByText('+10 points!').waitFor();
    await shows(page, /Current streak\s+2 days/);
    await shows(page, '20 points on 2 days');
  });

  test('a refused goal says why and keeps what was typed', async () => {
    const page = await visit('/#/goals/all', { as: await world.newPlayer() });
    await press(page, 'New goal');
    await page.getByLabel('Name').fill('Too rich');
    await page.getByLabel('Points', { exact: true }).fill('2000000');
    await press(page, 'Set this goal');
    expect(await page.getByRole('alert').innerText()).toMatch(/1,?000,?000/);
    expect(await page.getByLabel('Name').inputValue()).toBe('Too rich');
  });

  test('an import shows its goals and warnings before it changes anything, and exports again', async () => {
    const player = await world.newPlayer();
    const page = await visit('/#/goals/all', { as: player });
    await press(page, 'Import');
    await choose(page, Buffer.from('nothing of use'));
    await page.getByRole('alert').waitFor();
    await choose(page, Buffer.from('\ufeff150\r\nEternalGoal:Café,Daily,25\r\nwhat is this\r\n', 'utf16le'));
    await shows(page, /1 goal, a score of 150, 1 warning.*Line 3.*Café/s);
    expect((await player.get(GoalsDocument)).goals.totalCount).toBe(0);
    await press(page, 'Add 1 goal');
    await shows(page, /Score\s+150/);

    await press(page, 'Export');
    await page.getByRole('radio', { name: 'Save file' }).check();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    expect(readFileSync(await download.path(), 'utf8').trim()).toBe('150\nEternalGoal:Café,Daily,25');
  });

  test('a CSV export starts with the mark by which Excel knows UTF-8', async () => {
    const page = await visit('/#/goals/all', { as: await world.newPlayer() });
    await press(page, 'Export');
    await page.getByRole('radio', { name: 'CSV' }).check();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\ufeff\w/);
  });

  test('a file that is mended and chosen again is read again', async () => {
    const page = await visit('/#/goals/all', { as: await world.newPlayer() });
    const path = join(world.folder, 'goals.txt');
    await press(page, 'Import');
    for (const name of ['Strech', 'Stretch']) {
      writeFileSync(path, `0\nEternalGoal:${name},Daily,25`);
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.getByLabel('File', { exact: true }).click(),
      ]);
      await chooser.setFiles(path);
      await shows(page, name);
    }
  });

  test('a file in Windows-1252 keeps its accents, quotes and euro signs', async () => {
    const page = await visit('/#/goals/all', { as: await world.newPlayer() });
    await press(page, 'Import');
    await choose(page, Buffer.from('0\nEternalGoal:Caf\xe9 \x93\x80\x94,Daily,25', 'latin1'));
    await shows(page, 'Café “€”');
  });
});
