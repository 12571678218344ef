const isCopy = (node: Node | null): boolean => node?.nodeName === "FONT";

/**
 * Keeps the page updating while the browser translates it. A translator replaces each text node with a `<font>`, and
 * Preact would go on writing to the detached node. So each node is put back, empty, beside its translation. When
 * anything in its element changes, the translations are removed and the original text is restored, to be translated
 * again.
 */
export function surviveTranslation(): void {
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
    // In reverse order, so that each node's next sibling is back in place before the node is inserted.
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
