// Whether an address would open for anyone else.

const PRIVATE_HOST =
  /^(.+\.)?localhost$|\.local$|^\[::1?\]$|^(0|10|127)(\.\d+){3}$|^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$/;

/** True of a file, of this machine and of a private network. */
export function isPrivateAddress(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return !/^https?:$/.test(protocol) || PRIVATE_HOST.test(hostname);
}
