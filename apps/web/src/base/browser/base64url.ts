export function base64url(bytes: ArrayBuffer | Uint8Array | null): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
