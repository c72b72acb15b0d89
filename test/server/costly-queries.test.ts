import { expect, test } from 'vitest';
import { builtIn, defineFeature } from '../../src/index.ts';
import { onStore } from '../support/world.ts';

const running: { name: string; finish(): void }[] = [];

const slow = defineFeature({
  name: 'slow',
  schema(builder) {
    const Done = builder
      .objectRef('Done')
      .implement({ fields: (t) => ({ ok: t.boolean({ resolve: () => true }) }) });
    const field = (t, cost) =>
      t.field({
        type: Done,
        extensions: { cost },
        args: { name: t.arg.string({ required: true }) },
        resolve: (_, { name }) => new Promise((resolve) => running.push({ name, finish: () => resolve({}) })),
      });
    builder.queryFields((t) => ({ costly: field(t, 30_000), plain: field(t, 1) }));
  },
});

onStore('embedded', 'costly queries', { features: [builtIn.accounts, slow] }, (world) => {
  test("of one caller run in turn, and keep neither their plain ones nor anyone else's waiting", async () => {
    const [one, other] = [await world.newPlayer(), await world.newPlayer()];
    const names = () => running.map(({ name }) => name).sort();
    const answers = [one.post('{ costly(name: "first") { ok } }')];
    await expect.poll(names).toEqual(['first']);

    answers.push(one.post('{ costly(name: "second") { ok } }'));
    answers.push(one.post('{ plain(name: "plain") { ok } }'), other.post('{ costly(name: "other") { ok } }'));
    await expect.poll(names).toEqual(['first', 'other', 'plain']);

    for (const { finish } of running.splice(0)) finish();
    await expect.poll(names).toEqual(['second']);
    running[0].finish();
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  });
});
