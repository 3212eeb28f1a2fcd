/** An address for a file that the exporter compressed into the page. */
export async function unpack(base64: string, type: string): Promise<string> {
  const packed = await fetch(`data:;base64,${base64}`);
  const unpacked = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": type };
  return URL.createObjectURL(await new Response(unpacked, { headers }).blob());
}
