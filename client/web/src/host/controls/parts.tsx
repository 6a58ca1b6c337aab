// What the tabs and dialogs of the host's page share.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type Row, hasJustMoved, steadyRows } from "../../ui/steady_rows";
import { Button, FieldError, Modal } from "../../ui/widgets";
import { tr } from "../../words/translate";
import type { HostApp } from "./host_app";

export interface HostProps {
  app: HostApp;
}

interface ListProps<Item> extends HostProps {
  items: [key: string, Item][];
  /** It is shown in place of an empty list. */
  empty: ComponentChildren;
  children: (item: Item, isGone: boolean) => ComponentChildren;
}

/** A list that refreshes, and never moves a row under a finger. */
export function SteadyList<Item>({ app, items, empty, children }: ListProps<Item>) {
  const rows = useRef<Row<Item>[]>([]);
  rows.current = steadyRows(rows.current, new Map(items), app.holdsLists, app.now());
  if (rows.current.length === 0) return <div class="empty">{empty}</div>;
  return (
    <ul class="rows">
      {rows.current.map((row) => (
        <li
          key={row.key}
          class={row.isGone ? "gone" : undefined}
          onClickCapture={(event) => {
            // A click with no detail comes from the keyboard, whose focus moves with the row.
            if (event.detail && hasJustMoved(row, app.now())) event.stopPropagation();
          }}
        >
          {children(row.item, row.isGone)}
        </li>
      ))}
    </ul>
  );
}

/** A user's text, which neither a browser's translation nor its own direction may disturb. */
export function Typed({ text }: { text: string }) {
  return <bdi translate={false}>{text}</bdi>;
}

interface FieldProps extends HostProps {
  draft: keyof HostApp["drafts"];
  label: string;
  hint?: string;
}

export function Field({ app, draft, label, hint }: FieldProps) {
  return (
    <input
      type={draft === "password" ? "password" : "text"}
      dir="auto"
      autocomplete={draft === "password" ? "new-password" : "off"}
      aria-label={label}
      placeholder={hint ?? label}
      value={app.drafts[draft]}
      onInput={(event) => {
        app.drafts[draft] = event.currentTarget.value;
      }}
    />
  );
}

interface DialogProps extends HostProps {
  title: string;
  onSubmit?: () => void;
  /** The button that goes with Cancel. Without one, the dialog has only Close. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** It also shows why its command failed, since a toast would lie behind it. */
export function HostDialog({ app, title, onSubmit, action, children }: DialogProps) {
  const buttons = (
    <>
      <FieldError text={app.dialog?.error} />
      <Button onClick={() => app.goBack()}>{action ? tr("Cancel") : tr("Close")}</Button>
      {action}
    </>
  );
  return (
    <Modal app={app} title={title} onSubmit={onSubmit} buttons={buttons}>
      {children}
    </Modal>
  );
}

export function BigScreenLink({ app }: HostProps) {
  return (
    <a class="button" href={`./?watch=0&lang=${app.language}`} target="_blank" rel="noreferrer">
      {tr("Open the big screen")}
    </a>
  );
}

/** `seconds` count from 1970. */
export function timeOf({ language }: HostApp, seconds: bigint, dateStyle?: "medium"): string {
  return new Date(1000 * Number(seconds)).toLocaleString(language, {
    dateStyle,
    timeStyle: "short",
  });
}
