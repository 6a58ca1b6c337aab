import { useEffect, useState } from "preact/hooks";
import { tr } from "../words/translate";

/** The server's /invitation.json. Each row of the code has a 1 for a dark module. */
interface InvitationFile {
  url: string;
  code: string[];
}

const quietZone = 4;
const askAgainAfter = 30_000;

function QrCode({ url, code }: InvitationFile) {
  const side = code.length + 2 * quietZone;
  const modules = code.flatMap((row, y) =>
    [...row].flatMap((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg viewBox={`${-quietZone} ${-quietZone} ${side} ${side}`} role="img" aria-label={url}>
      <path d={modules.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

/** The server names the address, since the page itself may have come from `localhost`. */
export function Invitation({ isLocked }: { isLocked: boolean }) {
  const [file, setFile] = useState<InvitationFile>();
  useEffect(() => {
    // While the server is away the last code stays, and the banner says why.
    const ask = () =>
      fetch("invitation.json")
        .then((response) => response.json())
        .then(setFile, () => {});
    ask();
    const timer = setInterval(ask, askAgainAfter);
    return () => clearInterval(timer);
  }, []);
  if (!file) return null;
  return (
    <section class="invitation panel">
      {file.url && <QrCode {...file} />}
      <h2>
        {isLocked && tr("The host has locked the door to newcomers.")}
        {!isLocked &&
          (file.url ? tr("Scan with a phone to play") : tr("Only this computer can join."))}
      </h2>
      <p style={{ "--letters": file.url.length }}>{file.url}</p>
    </section>
  );
}
