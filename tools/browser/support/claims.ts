import { expect, letTimePass, PHONE } from './fixtures.ts';

/** A new phone asks for the seat of a player who has gone, and `regular` agrees. */
export async function claimOnPhone({ server, device }, invite, name, regular) {
  const phone = await device(invite, PHONE);
  await phone.press('More choices');
  await letTimePass(server, phone.button(`That’s me, ${name}`));
  await phone.press(`That’s me, ${name}`);
  await expect(phone.page.locator('.sign')).toBeVisible();
  const { claim } = (await regular.snapshot()).room;
  await regular.send('answerClaim', { claim: claim.id, agree: true });
  await letTimePass(server, phone.hand);
  return phone;
}
