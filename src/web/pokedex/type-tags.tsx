import type { VNode } from 'preact';
import type { PokemonType } from '../../client/index.ts';
import { tintOf } from '../art/type-looks.ts';
import { word } from '../ui/format.ts';

export function TypeTags({ types }: { types: readonly PokemonType[] }): VNode {
  return (
    <span class="types">
      {types.map((type) => (
        <span key={type} class="tag type" style={tintOf([type])}>
          {word(type)}
        </span>
      ))}
    </span>
  );
}
