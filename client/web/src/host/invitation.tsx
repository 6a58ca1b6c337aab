import { QrCode, useInvitation } from "../connect/invitation";
import { tr } from "../words/translate";

export function Invitation({ isLocked }: { isLocked: boolean }) {
  const file = useInvitation();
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
