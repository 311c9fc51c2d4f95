// What the pages use of Preact. Maven unpacks the library itself beside them.
export function h(type: unknown, props: object | null, ...children: unknown[]): unknown;
export function render(tree: unknown, parent: Element): void;
export class Component<Props> {
  props: Props;
}
