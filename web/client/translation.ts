const isCopy = (node: Node | null): boolean => node?.nodeName === "FONT";

/**
 * A browser's translator swaps each text node for a `<font>`, and Preact goes on writing to the node that is gone.
 * So each node is put back, blank. Once anything in its element changes, the copies go and the words return, for the
 * translator to work on afresh.
 */
export function outlastTranslation(): void {
  const words = new WeakMap<Node, string>();
  const translated = new WeakSet<Node>();

  function keepPlace(text: Text, { target, nextSibling }: MutationRecord): void {
    if (!words.has(text)) words.set(text, text.data);
    text.data = "";
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
    translated.add(target);
  }

  function restore(element: Node | null): void {
    if (!element || !translated.delete(element)) return;
    for (const child of [...element.childNodes]) {
      if (isCopy(child)) child.remove();
      else if (words.has(child)) child.nodeValue = words.get(child) as string;
      words.delete(child);
    }
  }

  const observer = new MutationObserver((records) => {
    const copies = new Set<Node | null>(records.flatMap(({ addedNodes }) => [...addedNodes].filter(isCopy)));
    const changed: (Node | null)[] = [];
    // Last first, so that each node's old neighbour is back before it is.
    for (const record of records.reverse()) {
      const { target, addedNodes, removedNodes, previousSibling, nextSibling } = record;
      if (target instanceof Text) {
        words.delete(target);
        changed.push(target.parentNode);
      } else if ([...addedNodes, previousSibling, nextSibling].some((node) => copies.has(node))) {
        for (const node of removedNodes) if (node instanceof Text) keepPlace(node, record);
      } else changed.push(target);
    }
    changed.forEach(restore);
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
