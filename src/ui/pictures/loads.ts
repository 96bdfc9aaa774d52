import { reporting } from "../../report.ts";

export async function loads(src: string): Promise<boolean> {
  const picture = Object.assign(new Image(), { referrerPolicy: "no-referrer", src });
  return Boolean(await picture.decode().then(() => true, reporting(`The picture at "${src}" did not load`)));
}
