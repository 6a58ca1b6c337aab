import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app/app";
import { type PictureName, picture } from "../media/pictures";
import { tr } from "../words/translate";
import { useUniqueId } from "./unique_id";

interface ButtonProps {
  onClick?: () => void;
  /** Submits its form. */
  submits?: boolean;
  look?: "primary" | "danger" | "glass";
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, submits, look, disabled, children }: ButtonProps) {
  return (
    <button type={submits ? "submit" : "button"} class={look} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: PictureName | VNode;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, disabled, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon glass"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      {typeof icon === "string" ? <img loading="lazy" src={picture(icon)} alt="" /> : icon}
    </button>
  );
}

export function Switch(props: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  const { label, isOn, onChange } = props;
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-checked={isOn}
      onClick={() => onChange(!isOn)}
    >
      {label}
    </button>
  );
}

interface ChoiceProps {
  title: string;
  options: [value: number, label: ComponentChildren][];
  /** Each option has a picture and words, and so needs more width. */
  isPictured?: boolean;
  /** The one that can't be chosen. */
  taken?: number;
  chosen: number;
  onChoose: (value: number) => void;
}

export function Choice({ title, options, isPictured, taken, chosen, onChoose }: ChoiceProps) {
  return (
    <fieldset class={isPictured ? "choice pictured" : "choice"}>
      <legend>{title}</legend>
      {options.map(([value, label]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === chosen}
          disabled={value === taken}
          onClick={() => onChoose(value)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

export function FieldError({ text }: { text?: string | false }) {
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}

export function Toast({ app }: { app: { toast?: { text: string } } }) {
  return <output class="toast">{app.toast && <p>{app.toast.text}</p>}</output>;
}

/** Its label is in the other language, so that it can be found by whoever needs it. */
export function LanguageButton({ app }: { app: Pick<App, "language" | "switchLanguage"> }) {
  const [lang, label] = app.language === "en" ? ["zh-CN", "中文"] : ["en", "English"];
  return (
    <Button onClick={() => app.switchLanguage()}>
      <span lang={lang} translate={false}>
        {label}
      </span>
    </Button>
  );
}

/** Takes the focus when it appears, so that a screen reader starts here and Tab goes on from here. */
export function Heading({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("dialog, input")) heading.current?.focus();
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

interface SheetProps {
  app: App;
  title: string;
  aside?: string | false;
  footer?: ComponentChildren;
  /** It leads neither back nor to the settings. */
  hasNoExit?: boolean;
  children: ComponentChildren;
}

/** The frame of a menu: a header, a body that scrolls, and a footer. */
export function Sheet({ app, title, aside, footer, hasNoExit, children }: SheetProps) {
  return (
    <main class="sheet">
      <header>
        {!hasNoExit && <Button onClick={() => app.goBack()}>{tr("Back")}</Button>}
        <div>
          <Heading>
            <bdi>{title}</bdi>
          </Heading>
          {aside && <p class="note">{aside}</p>}
        </div>
        {hasNoExit ? (
          <LanguageButton app={app} />
        ) : (
          <IconButton icon="gear" label={tr("Settings")} onClick={() => app.open("settings")} />
        )}
      </header>
      <div class="body">{children}</div>
      {footer && <footer class="buttons">{footer}</footer>}
    </main>
  );
}

interface ModalProps {
  app: Pick<App, "goBack">;
  title: string;
  /** For Enter in a field, and for the button that submits. */
  onSubmit?: () => void;
  /** Without them, the dialog has only Close. */
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

/** Escape, and Android's Back, go one step back. */
export function Modal({ app, title, onSubmit, buttons, children }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useUniqueId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // The browser would focus the first button, and a key meant for a card would then press it.
    element?.querySelector("h2")?.focus();
    // Closing a dialog restores the focus. Only removing it does not.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        app.goBack();
      }}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        {children && <div class="body">{children}</div>}
        <div class="buttons">
          {buttons ?? (
            <Button look="primary" onClick={() => app.goBack()}>
              {tr("Close")}
            </Button>
          )}
        </div>
      </form>
    </dialog>
  );
}

interface ConfirmationProps extends Pick<ModalProps, "app" | "title" | "children"> {
  yes: string;
  no: string;
  onYes: () => void;
}

/** Asks before something that can't be undone. The safe answer is the highlighted one. */
export function Confirmation({ yes, no, onYes, ...modal }: ConfirmationProps) {
  const buttons = (
    <>
      <Button look="danger" onClick={onYes}>
        {yes}
      </Button>
      <Button look="primary" onClick={() => modal.app.goBack()}>
        {no}
      </Button>
    </>
  );
  return <Modal {...modal} buttons={buttons} />;
}
