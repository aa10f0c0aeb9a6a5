// The wasm and the library travel in scripts, deflated and then in base64.

export function unpack(base64: string): Promise<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at); // Uint8Array.from is far slower
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}
