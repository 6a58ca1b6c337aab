import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { load, save } from "../../app/storage";

const key = "catfish.host";
const passSize = 32;

/** Why this browser is not the host. */
export type SignInError = "no link" | "bad link" | "signed out";

/** All tabs share the pass, so it is read anew each time. */
function storedPass(): string {
  return load("localStorage", key, { pass: "" }, { pass: /^[A-Za-z0-9+/]{43}=$/ }).pass;
}

/**
 * Decides which secrets each Hello carries: the link's, and the pass that this browser keeps.
 * A stored pass is first sent without the link, so that a link can't revive a pass that was signed
 * out. If the pass is accepted the link is sent too, to use it up, since others may have seen it.
 */
export class SignIn {
  error?: SignInError;

  private sentPass = "";
  private sendsLink = false;

  constructor(private link: string) {
    const pass = storedPass();
    // Where storage is blocked the pass is kept in the history's entry. Pasting a link makes a new
    // entry, so the pass is saved again.
    if (pass) save("localStorage", key, { pass });
    else if (link) this.makePass();
    else this.error = "no link";
  }

  fieldsOfHello(): { hostLink: string; hostPass: Uint8Array } {
    this.sentPass = storedPass() || this.sentPass;
    return { hostLink: this.sendsLink ? this.link : "", hostPass: base64Decode(this.sentPass) };
  }

  /** Returns false if one more Hello is needed. */
  onWelcome(): boolean {
    if (this.sendsLink) this.link = "";
    this.sendsLink = this.link !== "";
    return !this.sendsLink;
  }

  /** Sets `error`, unless another Hello may still succeed. */
  onRefused(): void {
    if (this.link && !this.sendsLink) {
      this.makePass();
      return;
    }
    this.error = this.link ? "bad link" : "signed out";
    if (storedPass() === this.sentPass) save("localStorage", key);
  }

  /** It is stored before it is sent, since the answer to its Hello may be lost. */
  private makePass(): void {
    const pass = base64Encode(crypto.getRandomValues(new Uint8Array(passSize)));
    save("localStorage", key, { pass });
    this.sendsLink = true;
  }
}
