import { fail, succeed, type Outcome } from '../text/catalogue';

/** The chapter's own address is not known, so this is its site's. */
export const DEFAULT_CHAPTER = 'https://montesteam.org/';
/** A longer one makes a QR code too dense to scan from a desk. */
export const LONGEST_ADDRESS = 300;

type AddressProblem = 'addressEmpty' | 'addressTooLong' | 'notHttps' | 'notAnAddress';

function urlOf(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/** An https address as people type or paste it: without its scheme, or within quotes. */
export function parseAddress(typed: string): Outcome<string, AddressProblem> {
  const text = typed.replace(/^[\s<"«“]+/, '').replace(/[\s>"»”]{1,20}$/, '');
  if (text === '') return fail('addressEmpty');
  if (text.length > LONGEST_ADDRESS) return fail('addressTooLong', { max: LONGEST_ADDRESS });
  const hasScheme = /^[a-z][a-z+-]*:/i.test(text);
  const url = /\s/.test(text) ? null : urlOf(hasScheme ? text : `https://${text}`);
  if (url && url.protocol !== 'https:') return fail('notHttps');
  if (!url || !/[^.]\.[^.]/.test(url.hostname) || url.username || url.password) {
    return fail('notAnAddress');
  }
  return url.href.length > LONGEST_ADDRESS
    ? fail('addressTooLong', { max: LONGEST_ADDRESS })
    : succeed(url.href);
}

const FORMAT_VERSION = 1;

export const storedAddress = (address: string) =>
  `${JSON.stringify({ version: FORMAT_VERSION, address })}\n`;

/** The default, unless the text holds an https address. */
export function addressStoredIn(stored: string | null): string {
  try {
    const { address } = JSON.parse(stored?.trim() ?? '') as { address: string };
    const parsed = parseAddress(address);
    return parsed.ok ? parsed.value : DEFAULT_CHAPTER;
  } catch {
    return DEFAULT_CHAPTER;
  }
}
