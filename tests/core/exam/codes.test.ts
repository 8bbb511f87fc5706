import { describe, expect, it } from 'vitest';
import { ALPHABET, drawSlip, parseSlip } from '../../../src/core/exam/codes';
import { parsePhrase, WORDS } from '../../../src/core/exam/phrase';
import { azar } from '../../../src/core/lesson/azar';

describe('slip codes', () => {
  const random = azar(61);
  const slips = Array.from({ length: 40 }, () => drawSlip(random));

  it('have over 50 random bits and no look-alikes', () => {
    expect(slips[0]).toMatch(/^\w{4}-\w{4}-\w{5}$/);
    expect(12 * Math.log2(new Set(ALPHABET).size)).toBeGreaterThan(50);
    expect(ALPHABET).not.toMatch(/[01OILSZBGUV]/);
  });

  it('catch every wrong character and every swap of two', () => {
    const mistyped = slips.flatMap((slip) => {
      const code = [...slip.replaceAll('-', '')];
      return code
        .flatMap((one, at) => [
          ...[...ALPHABET].map((other) => code.with(at, other)),
          ...code.map((other, to) => code.with(at, other).with(to, one)),
        ])
        .map((typed) => typed.join(''))
        .filter((typed) => typed !== code.join(''));
    });
    expect(mistyped.length).toBeGreaterThan(40 * 13 * 22);
    expect(mistyped.filter((typed) => parseSlip(typed).ok)).toEqual([]);
  });

  it.each([
    '99wj-e29x-hcnr3',
    ' 99WJ E29X HCNR3\n',
    '99WJE29XHCNR3',
    '99WJ–E29X−HCNR3.',
    '99WJ\u00a0EZ9X\u200bHCNR3',
  ])('are read from %j', (typed) => {
    expect(parseSlip(typed)).toEqual({ ok: true, value: '99WJ-E29X-HCNR3' });
  });

  it.each([
    ['', 'slipLength', { length: 0, wanted: 13 }],
    ['99WJ-E29X-HCNR33', 'slipLength', { length: 14, wanted: 13 }],
    ['99WJ-E29X-HCNRO', 'slipCharacter', { character: 'O' }],
    ['99WJ-E29X-HCNR4', 'slipMistyped', undefined],
  ])('say what is wrong with %j', (typed, id, values) => {
    expect(parseSlip(typed).problem).toEqual({ id, values });
  });
});

describe('start phrases', () => {
  it('come from 256 words that need no accent', () => {
    expect(new Set(WORDS).size).toBe(256);
    expect(WORDS.join('')).toMatch(/^[a-z]+$/);
  });

  it('are read whatever the case, accents and punctuation', () => {
    expect(parsePhrase(' «LOBO, río-luna» ').problem.values).toEqual({ word: 'rio' });
    expect(parsePhrase(' «LOBO,  Núbe-luna\tFaro.» ').value).toBe('lobo nube luna faro');
    expect(parsePhrase('lobo nube').problem.values).toEqual({ length: 2, wanted: 4 });
  });
});
