// The browser's XML parser, with the lines that it does not give.

const XLINK = "http://www.w3.org/1999/xlink";

/** Where Chromium and Safari, and where Firefox, put the element that tells of a fault. */
const FAULT_NAMESPACES = [
  "http://www.w3.org/1999/xhtml",
  "http://www.mozilla.org/newlayout/xml/parsererror.xml",
];

/**
 * Takes a document's parts, as kinora.engine.assets.internal.platform.XmlEvents does.
 *
 * @typedef {object} Events
 * @property {(name: string, namespace: string, line: number, attributes: string[]) => boolean} start
 *     takes names and values by turns, and returns whether to go on
 * @property {(text: string) => void} text
 * @property {() => void} end
 * @property {(line: number, problem: string) => void} malformed
 */

/**
 * What the parser does not tell of a sound document.
 *
 * @typedef {object} Markup
 * @property {number[]} lines where each start tag ends
 * @property {{line: number, address: string}} [external] the first use of an entity in another file
 */

/**
 * Returns the index after a tag or declaration, or after the bracket that opens a DOCTYPE's list.
 *
 * @param {string} text
 * @param {number} from
 */
function tagEnd(text, from) {
  const stop = /["'>[]/g;
  stop.lastIndex = from;
  for (let found = stop.exec(text); found; found = stop.exec(text)) {
    if (found[0] === ">" || found[0] === "[") {
      return stop.lastIndex;
    }
    stop.lastIndex = after(text, found[0], stop.lastIndex);
  }
  return text.length;
}

/**
 * @param {string} text
 * @param {string} sought
 * @param {number} from
 */
function after(text, sought, from) {
  const at = text.indexOf(sought, from);
  return at < 0 ? text.length : at + sought.length;
}

/**
 * @param {string} text
 * @returns {Markup}
 */
function scan(text) {
  /** @type {Record<string, string>} */
  const closers = { "<!--": "-->", "<![CDATA[": "]]>", "<?": "?>", "</": ">" };
  const opener = /<(?:!--|!\[CDATA\[|[?/!])?|[&%][^\s&%;<]+;/g;
  const externalEntity =
    /^<!ENTITY\s+(%\s+)?(\S+)\s+(?:SYSTEM|PUBLIC\s+(?:"[^"]*"|'[^']*'))\s+(["'])(.*?)\3/s;
  /** @type {Map<string, string>} */
  const addresses = new Map();
  const lines = [];
  let line = 1;
  let counted = 0;
  for (let found = opener.exec(text); found; found = opener.exec(text)) {
    const [start] = found;
    if (start[0] === "<") {
      const from = opener.lastIndex;
      opener.lastIndex = start in closers ? after(text, closers[start], from) : tagEnd(text, from);
    }
    for (; counted < opener.lastIndex; counted++) {
      line += text[counted] === "\n" ? 1 : 0;
    }
    const address = addresses.get(start);
    const declared = start === "<!" && externalEntity.exec(text.slice(found.index, counted));
    if (address !== undefined) {
      return { lines, external: { line, address } };
    } else if (declared) {
      addresses.set(`${declared[1] ? "%" : "&"}${declared[2]};`, declared[4]);
    } else if (start === "<") {
      lines.push(line);
    }
  }
  return { lines };
}

/**
 * Returns the line and the words of a fault, which each browser writes in its own way.
 *
 * @param {Element} fault
 * @returns {[number, string]}
 */
function describe(fault) {
  const words = (fault.querySelector("div") ?? fault.firstChild ?? fault).textContent ?? "";
  const chromium = /error on line (\d+) at column \d+: (.*)/.exec(words);
  if (chromium) {
    return [Number(chromium[1]), chromium[2]];
  }
  // Firefox writes in the player's language: the problem, the page, and then the line and column.
  const lines = words.trim().split("\n");
  return [Number(/\d+/.exec(lines[2] ?? "")?.[0] ?? 0), lines[0].replace(/^[^:]*: /, "")];
}

/** @param {Element} element */
function attributesOf(element) {
  /** @type {Map<string, string>} */
  const kept = new Map();
  for (const { namespaceURI, name, localName, value } of element.attributes) {
    if (namespaceURI === null || (namespaceURI === XLINK && !kept.has(localName))) {
      kept.set(localName, value);
    } else if (name === "xml:space") {
      kept.set(name, value);
    }
  }
  return [...kept].flat();
}

/**
 * @param {string} text
 * @param {Events} events
 */
function read(text, events) {
  const { lines, external } = scan(text);
  if (external) {
    events.malformed(external.line, `the external entity ${external.address} is refused`);
    return;
  }
  const parsed = new DOMParser().parseFromString(text, "application/xml");
  const [fault] = FAULT_NAMESPACES.flatMap((each) => [
    ...parsed.getElementsByTagNameNS(each, "parsererror"),
  ]);
  if (fault) {
    events.malformed(...describe(fault));
    return;
  }
  // An entity may hold elements, and then the tags in the text are not theirs one for one.
  const linesFit = parsed.getElementsByTagName("*").length === lines.length;
  let count = 0;
  /** @type {(element: Element) => boolean} */
  const visit = (element) => {
    const line = linesFit ? lines[count++] : 0;
    if (!events.start(element.localName, element.namespaceURI ?? "", line, attributesOf(element))) {
      return false;
    }
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (child instanceof Text) {
        events.text(child.data);
      } else if (child instanceof Element && !visit(child)) {
        return false;
      }
    }
    events.end();
    return true;
  };
  visit(parsed.documentElement);
}

export async function prepare() {
  return { read };
}
