// The little that we use of MakeCode's compiler, pxtworker.js, which has no types of its own.

export interface PxtDiagnostic {
  readonly code: number;
  readonly fileName?: string;
  /** Counted from 0. */
  readonly line?: number;
  readonly column?: number;
  readonly start?: number;
  readonly length?: number;
  readonly messageText: string | { readonly messageText: string };
}

export interface PxtResult {
  readonly success: boolean;
  readonly diagnostics: readonly PxtDiagnostic[];
  readonly outfiles: Readonly<Partial<Record<string, string>>>;
}

interface PxtService {
  performOperation(
    name: "compile",
    input: { options: object },
  ): PxtResult | { errorMessage: string };
}

interface PxtHost {
  getHexInfoAsync(runtime: { readonly sha: string }): Promise<{ hex: string[] }>;
}

interface PxtPackage {
  loadAsync(): Promise<void>;
  /** Gives the project that goes into the hex as its source. */
  filesToBePublishedAsync(): Promise<object>;
  getTargetOptions(): { isNative: boolean };
  getCompileOptionsAsync(target: object): Promise<object>;
}

/** The global object of the place where pxtworker.js has been run. */
export interface PxtScope {
  readonly JSON: JSON;
  readonly LZMA: unknown;
  window?: object;
  readonly ts: { readonly pxtc: { readonly service: PxtService } };
  readonly pxt: {
    readonly Util: { isNodeJS: boolean; httpRequestCoreAsync(): Promise<never> };
    readonly SimpleHost: new (files: Record<string, string>) => PxtHost;
    readonly MainPackage: new (host: PxtHost) => PxtPackage;
    packagesConfigAsync(): Promise<object>;
    setAppTarget(target: unknown): void;
    setAppTargetVariant(variant: string | null, options: { temporary: boolean }): void;
  };
}
