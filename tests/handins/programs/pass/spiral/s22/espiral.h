void espiral(const int *m, int lado, int capa);
