export function listeningText(backend: string, url: string): string {
  return `The ${backend} advisor listens on ${url}`;
}
