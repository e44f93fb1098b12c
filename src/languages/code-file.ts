import type { Node } from 'web-tree-sitter';

/** A file as the languages read it. */
export interface CodeFile {
  path: string;
  /** With LF for every line end. */
  text(): string;
  /** Undefined where no grammar reads it. That grammar must have been loaded. */
  syntax(): Node | undefined;
}

/** A file on both sides of a change. A side is absent where the file does not exist, or holds no text. */
export interface CodeChange<File extends CodeFile = CodeFile> {
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  path: string;
  /** The same as `path`, unless the file was renamed. */
  oldPath: string;
  before?: File;
  after?: File;
}
