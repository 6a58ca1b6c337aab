import { ClaimBanner } from "../connect/claim_banner";
import { ConnectionBanner } from "../connect/connection_banner";
import { HostBanners } from "../host/host_banners";
import type { App } from "./app";

export function Banners({ app }: { app: App }) {
  const { session } = app;
  return (
    <div role="alert">
      {session && <ConnectionBanner session={session} />}
      {session?.isOnline && <HostBanners app={app} session={session} />}
      {session?.isOnline && <ClaimBanner app={app} session={session} />}
    </div>
  );
}
